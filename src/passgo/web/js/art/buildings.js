// Houses and hotels, drawn and named.

import { counted } from "../lib/words.js";
import { art } from "./art.js";

const HOTEL = 5;

/** @param {number} level */
export const buildingsArt = (level) =>
  level === HOTEL ? art("hotel", "art hotel") : Array.from({ length: level }, () => art("house"));

/** @param {number} level */
export const buildingsInWords = (level) => (level === HOTEL ? "a hotel" : counted(level, "house"));
