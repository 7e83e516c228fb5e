// Changes to a draft's board. Whatever points at a space, a card or a tick of the walk, follows it when it moves.

/** The number of a space that has been removed, as `indexOf` gives it. */
const GONE = -1;

/** @param {BoxContent} content @returns {Entry[]} */
export const spacesOf = ({ board }) => Object.keys(board).map((_, number) => board[number]);

/** @param {number} number */
export const spaceStep = (number) => `board/${number}`;

/** The number of a step's space, if it is one. @param {string} step */
export const spaceOfStep = (step) => (step.startsWith("board/") ? Number(step.slice("board/".length)) : null);

/** A property's figures: its own, over those of its colour. @param {BoxContent} content @param {number} number */
export const figuresOf = ({ board, colours }, number) => ({ ...colours[board[number].colour], ...board[number] });

/** The numbers of a colour's spaces. @param {BoxContent} content @param {string} colour */
export const groupOf = (content, colour) =>
  spacesOf(content).flatMap((space, number) => (space.colour === colour ? number : []));

/** @param {unknown} one @param {unknown} other */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Sets one figure of a deed. From the first deed of a colour it fills the others that are yet to be looked at.
 * @param {Work} work @param {number} number @param {FigureField} field @param {Figure | Figure[]} value
 */
export function setFigure({ content, matched }, number, { key, shared }, value) {
  const space = content.board[number];
  const colour = content.colours[space.colour];
  const [first, ...others] = groupOf(content, space.colour);
  const isMatched = (/** @type {number} */ other) => matched.includes(spaceStep(other));
  if (number === first && shared) {
    for (const other of others.filter(isMatched)) content.board[other][key] ??= colour[key];
    colour[key] = value;
  } else if (number === first && others.length && !isMatched(others[0])) {
    const second = content.board[others[0]];
    if (same(second[key], space[key])) second[key] = value;
  }
  space[key] = value;
  for (const each of [first, ...others]) {
    if (same(content.board[each][key], colour[key])) delete content.board[each][key];
  }
}

/** @param {BoxContent} content @returns {Entry[]} */
function effectsOf({ decks }) {
  return Object.values(decks).flatMap(({ cards }) => Object.values(cards).flatMap(({ effects = [] }) => effects));
}

/** @param {BoxContent} content @param {(number: number) => number} moved gives GONE for a space that is gone */
function repointCards(content, moved) {
  for (const effect of effectsOf(content).filter(({ to }) => to)) {
    const targets = [effect.to].flat().map((target) => (typeof target === "number" ? moved(target) : target));
    const left = targets.filter((target) => target !== GONE);
    // A card with nowhere left to go points off the board, so that the check asks for a space.
    effect.to = left.length ? left : [GONE];
  }
}

/** @param {Work} work @param {Entry[]} spaces the board's own entries in their new order, with any new ones */
function rearrange(work, spaces) {
  const before = spacesOf(work.content);
  const moved = (/** @type {number} */ number) => spaces.indexOf(before[number]);
  work.content.board = { ...spaces };
  repointCards(work.content, moved);
  work.matched = work.matched.flatMap((field) => {
    const [table, number, ...rest] = field.split("/");
    if (table !== "board" || !number) return field;
    return moved(Number(number)) === GONE ? [] : [table, moved(Number(number)), ...rest].join("/");
  });
  dropUnusedColours(work.content);
}

/** No field would show what is wrong with one. @param {BoxContent} content */
function dropUnusedColours(content) {
  const used = Object.entries(content.colours).filter(([colour]) => groupOf(content, colour).length);
  content.colours = Object.fromEntries(used);
}

/** @param {Work} work @param {number} one @param {number} other */
export function swapSpaces(work, one, other) {
  const spaces = spacesOf(work.content);
  [spaces[one], spaces[other]] = [spaces[other], spaces[one]];
  rearrange(work, spaces);
}

/** @param {Work} work @param {number} number @param {Entry} space */
export const addSpace = (work, number, space) => rearrange(work, spacesOf(work.content).toSpliced(number, 0, space));

/** @param {Work} work @param {number} number */
export const removeSpace = (work, number) => rearrange(work, spacesOf(work.content).toSpliced(number, 1));

/**
 * Gives a property a name. If another has it, the two change names, with their pictures and the cards that name them.
 * @param {BoxContent} content @param {number} number @param {string} name
 */
export function takeName(content, number, name) {
  const space = content.board[number];
  const holder = spacesOf(content).findIndex((each) => each.colour && each.name === name);
  const other = content.board[holder] ?? { name };
  [space.name, other.name] = [other.name, space.name];
  [space.picture, other.picture] = [other.picture, space.picture];
  if (holder >= 0) repointCards(content, (target) => ({ [number]: holder, [holder]: number })[target] ?? target);
}

/**
 * Moves a property to a colour, whose figures it takes unless the owner has matched its own. A new colour starts with those.
 * @param {Work} work @param {number} number @param {string} colour @param {FigureField[]} fields
 */
export function setColour({ content, matched }, number, colour, fields) {
  const figures = figuresOf(content, number);
  const [model] = groupOf(content, colour);
  const taken = model === undefined || matched.includes(spaceStep(number)) ? figures : figuresOf(content, model);
  const shared = fields.filter((field) => field.shared).map(({ key }) => key);
  if (model === undefined) {
    content.colours = { ...content.colours, [colour]: Object.fromEntries(shared.map((key) => [key, figures[key]])) };
  }
  const space = Object.assign(content.board[number], { colour });
  for (const { key } of fields) {
    space[key] = shared.includes(key) ? taken[key] : (figures[key] ?? taken[key]);
    if (same(space[key], content.colours[colour][key])) delete space[key];
  }
  dropUnusedColours(content);
}

/** @param {BoxContent} content @param {string} colour @param {string} name which no colour has */
export function renameColour(content, colour, name) {
  for (const number of groupOf(content, colour)) content.board[number].colour = name;
  const colours = Object.entries(content.colours).map(([key, figures]) => [key === colour ? name : key, figures]);
  content.colours = Object.fromEntries(colours);
}

/** Takes back the owner's word for a step, and for each field of it. @param {Work} work @param {string} step */
export function unmatch(work, step) {
  work.matched = work.matched.filter((field) => field !== step && !field.startsWith(`${step}/`));
}

/** Makes a space a card space or a plain one. @param {BoxContent} content @param {number} number @param {Entry} sort */
export function setSort(content, number, sort) {
  content.board[number] = { ...sort };
  dropUnusedColours(content);
}

/** Makes a space a property, like the nearest one, and with a name that is yet to be given.
 * @param {BoxContent} content @param {number} number @param {BoxForm} form */
export function makeProperty(content, number, { deed, colours }) {
  const properties = spacesOf(content).flatMap((space, at) => (space.colour ? at : []));
  const [nearest] = properties.sort((one, other) => Math.abs(one - number) - Math.abs(other - number));
  if (nearest !== undefined) {
    content.board[number] = { ...structuredClone(content.board[nearest]), name: "", picture: undefined };
    return;
  }
  const blanks = deed.map(({ key, parts }) => [key, parts.length ? parts.map(() => "") : ""]);
  content.colours = { [colours[0]]: {} };
  content.board[number] = { name: "", colour: colours[0], ...Object.fromEntries(blanks) };
}
