// Where each space of a ring lies, in hundredths of the board. Play starts bottom right and goes clockwise.

/** @typedef {{ x: number, y: number, width: number, height: number, side: string, corner: boolean }} Cell */

const SIDES = ["bottom", "left", "top", "right"];

/** How deep the ring is: deeper than a space is wide, within bounds. @param {number} count */
export const depthOf = (count) => Math.min(16, Math.max(10.5, 135 / (count / 4 + 1.7)));

/** Any number of spaces fits: a side that has one more makes them narrower. @param {number} count @returns {Cell[]} */
export function ringOf(count) {
  const depth = depthOf(count);
  return SIDES.flatMap((side, index) => {
    const length = Math.round(((index + 1) * count) / 4) - Math.round((index * count) / 4);
    const step = (100 - 2 * depth) / (length - 1);
    return Array.from({ length }, (_, place) => {
      const size = place ? step : depth;
      const along = place ? depth + (place - 1) * step : 0;
      const [back, far] = [100 - along - size, 100 - depth];
      const [x, y] = [
        [back, far],
        [0, back],
        [along, 0],
        [far, along],
      ][index];
      const [width, height] = index % 2 ? [depth, size] : [size, depth];
      return { x, y, width, height, side, corner: !place };
    });
  });
}
