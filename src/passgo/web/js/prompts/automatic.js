// Answers that the page gives for a player: the only one there is, or a bid within their limit.

import { linger } from "../lib/motion.js";
import { bidWithin } from "./auction.js";

const RETRY = 1500;

/** @param {Table} table @returns {{ seat: number, action: string, telling: string, dwell: number } | null} */
export function automaticAnswer(table) {
  const { decision } = table.state.view;
  if (!decision || !table.isMine(decision.seat) || table.taskIsShown) return null;
  const { seat, kind } = decision;
  const limit = table.limits.bySeat[seat];
  if (kind === "auction" && limit !== undefined) return { seat, ...bidWithin(table, decision, limit), dwell: 120 };
  const action = table.state.mine[seat]?.forced;
  if (!action) return null;
  const label = table.choicesOf(seat).find((choice) => choice.action === action)?.label ?? action;
  return { seat, action, telling: `${table.state.question} Only one answer: ${label}.`, dwell: 1400 };
}

let pending = false;

/** @param {Table} table */
export async function answerForPlayer(table) {
  const answer = automaticAnswer(table);
  const { version } = table.state;
  if (!answer || pending || table.answering === version || table.playing) return;
  pending = true;
  await linger(answer.dwell);
  const due = table.session.latest.version === version && !table.taskIsShown;
  if (due && !(await table.act(answer.seat, answer.action))) await new Promise((wake) => setTimeout(wake, RETRY));
  pending = false;
  setTimeout(() => answerForPlayer(table));
}
