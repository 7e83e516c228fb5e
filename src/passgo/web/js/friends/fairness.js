// This device's share in the dice, and checking at the end that the server kept to its key.

import { sha256 } from "../lib/sha256.js";
import { recall, remember } from "../lib/store.js";
import { randomText } from "./token.js";

/** @typedef {import("../table/session.js").Session} Session */
/** @typedef {{ commitment: string, entropy: string }} Witness */

/** @param {Session} session @returns {Witness | null} */
const witnessOf = ({ id }) => recall(`dice.${id}`, null);

/** Randomness made after seeing the server's commitment. Both are kept for the check. @param {Session} session */
export function contribute(session) {
  const kept = witnessOf(session);
  if (kept) return kept.entropy;
  const entropy = randomText();
  remember(`dice.${session.id}`, { commitment: session.latest.dice?.commitment, entropy });
  return entropy;
}

/** Null for a game whose dice cannot be checked. @param {Session} session */
export function diceVerdict(session) {
  const { dice } = session.latest;
  if (!dice?.key) return null;
  const witness = witnessOf(session);
  if (sha256(dice.key) !== (witness ?? dice).commitment) {
    return { sound: false, words: "The server's key is not the one that it committed to. Do not trust these dice." };
  }
  if (!witness) return { sound: true, words: "The server's key matches its published commitment." };
  const mixed = dice.entropy.includes(witness.entropy);
  const share = mixed ? "and this device's randomness went into the dice" : "but this device's randomness was not used";
  return { sound: mixed, words: `The server's key is the one that it committed to before play, ${share}.` };
}
