// Amounts and lists, as players say them.

/** Short where that is exact: 55k and 7.5k, but 7,501. @param {number} amount */
function shortFigure(amount) {
  const short = amount >= 1000 && amount < 1_000_000 && amount % 100 === 0;
  return short ? `${amount / 1000}k` : amount.toLocaleString("en-GB");
}

/** An amount with its sign, which never wraps away from it.
 * @param {Pick<Edition, "symbol" | "money">} edition @param {number} [amount] */
export function money({ symbol, money: marks }, amount = 0) {
  // A board that the browser stored with an earlier release has only its symbol.
  const { before, after, short } = marks ?? { before: symbol, after: "", short: true };
  return (before + (short ? shortFigure(amount) : amount.toLocaleString("en-GB")) + after).replaceAll(" ", "\u00a0");
}

/** For a tile, which has no room for a word. @param {Edition} edition @param {number} [amount] */
export const tightMoney = (edition, amount = 0) =>
  edition.money?.short === false ? shortFigure(amount) : money(edition, amount);

/** @param {Edition} edition @param {{ at: number, jail: number | null }} player */
export const isJustVisiting = ({ spaces }, { at, jail }) => jail === null && spaces[at].kind === "jail";

/** "on GO", "in Jail" or "just visiting Jail". @param {Edition} edition @param {{ at: number, jail: number | null }} player */
export function whereabouts(edition, player) {
  const { name } = edition.spaces[player.at];
  if (isJustVisiting(edition, player)) return `just visiting ${name}`;
  return player.jail === null ? `on ${name}` : `in ${name}`;
}

/** @param {number} value */
export const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);

/** @param {number} count @param {string} thing */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The nearest figure that starts with 1, 2 or 5, for steps and scales. @param {number} amount */
export function roundFigure(amount) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, amount)));
  const lead = amount / power;
  return power * (lead < 1.5 ? 1 : lead < 3.5 ? 2 : lead < 7.5 ? 5 : 10);
}

/** Only a certainty is 0% or 100%. @param {number} chance */
export const percent = (chance) =>
  `${chance % 1 ? Math.min(99, Math.max(1, Math.round(100 * chance))) : 100 * chance}%`;

/** Seconds for a short wait, and minutes, hours or days for a longer one. @param {number} seconds */
export function timeSpan(seconds) {
  const [minutes, hours] = [Math.round(seconds / 60), Math.round(seconds / 3600)];
  if (minutes < 10) return `${seconds} s`;
  if (hours < 2) return counted(minutes, "minute");
  return hours < 48 ? counted(hours, "hour") : counted(Math.round(hours / 24), "day");
}
