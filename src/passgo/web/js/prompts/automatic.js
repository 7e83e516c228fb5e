// Answers that the page gives for a player: the only one there is, or a bid within their limit.

import { linger } from "../lib/motion.js";
import { bidWithin } from "./auction.js";

const RETRY = 1500;

/** @param {GameScreen} screen @returns {{ seat: number, action: string, telling: string, dwell: number } | null} */
export function automaticAnswer(screen) {
  const { decision } = screen.state.view;
  if (!decision || !screen.isMine(decision.seat) || screen.tasks.isShown) return null;
  const { seat, kind } = decision;
  const limit = screen.limits.bySeat[seat];
  if (kind === "auction" && limit !== undefined) return { seat, ...bidWithin(screen, decision, limit), dwell: 120 };
  const action = screen.state.mine[seat]?.forced;
  if (!action) return null;
  const label = screen.choicesOf(seat).find((choice) => choice.action === action)?.label ?? action;
  return { seat, action, telling: `${screen.state.question} Only one answer: ${label}.`, dwell: 1400 };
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
    const answer = automaticAnswer(screen);
    const { version } = screen.state;
    if (!answer || this.pending || actions.answering === version || playback.running || signal.aborted) return;
    this.pending = true;
    await linger(answer.dwell);
    const due = session.latest.version === version && !tasks.isShown && !signal.aborted;
    if (due && !(await actions.play(answer.seat, answer.action))) await new Promise((wake) => setTimeout(wake, RETRY));
    this.pending = false;
    setTimeout(() => this.answer());
  }
}
