// The answer that the page gives for a player, where there is only one.

import { linger, watching } from "../lib/motion.js";
import { toast } from "../lib/toast.js";

const RETRY = 1500;
/** How long the reason stays on show first: a moment to notice it, and a time for each letter. */
const READING = { notice: 700, letter: 25 };

/** @param {GameScreen} screen @returns {{ seat: number, action: string, why: string } | null} */
export function forcedAnswer(screen) {
  const { decision } = screen.state.view;
  if (!decision || !screen.isMine(decision.seat) || screen.tasks.isShown) return null;
  const { seat } = decision;
  const { forced, forced_why, limit } = screen.state.mine[seat];
  return forced && limit === null ? { seat, action: forced, why: forced_why ?? "" } : null;
}

export class AutomaticAnswers {
  pending = false;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.screen = screen;
  }

  /** Gives the answer that is due, if any, once it has been on show for a moment. */
  async answer() {
    const { screen } = this;
    const { actions, playback, session, signal, tasks } = screen;
    const answer = forcedAnswer(screen);
    const { version } = screen.state;
    // Over days the game gives the answer itself, and an answer would end a pause between friends.
    const { over_days, online, paused, cut_short } = screen.state;
    if (over_days || (online && paused) || cut_short) return;
    if (!answer || this.pending || actions.answering === version || playback.running || signal.aborted) return;
    this.pending = true;
    // At the instant speed the question is gone before it can be read.
    if (!watching()) toast(answer.why);
    await linger(READING.notice + READING.letter * answer.why.length);
    const due = session.latest.version === version && !tasks.isShown && !signal.aborted;
    if (due && !(await actions.play(answer.seat, answer.action))) await new Promise((wake) => setTimeout(wake, RETRY));
    this.pending = false;
    setTimeout(() => this.answer());
  }
}
