// A position as the players are entering it: the game's own facts, with their changes on top. It may be impossible.

/**
 * @typedef {Api["Fact"]} Fact
 * @typedef {{ what: string, about: string, value: string }} Entered `about` is a seat, a space, or "" for the table.
 */

export class Draft {
  /** Is told of each change. */
  onchange = () => {};

  /** @param {{ form: Api["CorrectionForm"] }} source @param {Entered[]} [entered] earliest first */
  constructor(source, entered = []) {
    this.source = source;
    this.entered = entered.filter((each) => typeof each?.value === "string" && this.fact(each.what)?.now[each.about]);
    this.values = this.resolve();
  }

  /** @param {string} what */
  fact(what) {
    return this.source.form.facts.find((fact) => fact.what === what);
  }

  /** @param {Fact["about"]} about */
  factsAbout(about) {
    return this.source.form.facts.filter((fact) => fact.about === about);
  }

  /** What was entered, with what follows from it. Only the former is stored, so a change of mind undoes both. */
  resolve() {
    /** @type {Map<string, Entered>} */
    const values = new Map();
    for (const { what, about, value } of this.entered) {
      const also = this.fact(what)?.options.find((option) => option.value === value)?.also ?? {};
      for (const [name, text] of [...Object.entries(also), [what, value]]) {
        values.delete(`${name} ${about}`);
        values.set(`${name} ${about}`, { what: name, about, value: text });
      }
    }
    return values;
  }

  /** @param {string} what @param {number | string} [about] @returns {string | undefined} */
  get(what, about = "") {
    return this.values.get(`${what} ${about}`)?.value ?? this.fact(what)?.now[about];
  }

  /** @param {string} what @param {number | string} subject @param {number | string} value */
  set(what, subject, value) {
    const about = String(subject);
    const others = this.entered.filter((each) => each.what !== what || each.about !== about);
    this.replace([...others, { what, about, value: String(value) }]);
  }

  /** @param {Entered[]} entered */
  replace(entered) {
    this.entered = entered;
    this.values = this.resolve();
    this.onchange();
  }

  /** All that differs from the game, earliest first. */
  get changes() {
    return [...this.values.values()].filter(({ what, about, value }) => value !== this.fact(what)?.now[about]);
  }

  /** As a board draws it. @param {unknown[]} seats @returns {Position} */
  position(seats) {
    const deeds = Object.keys(this.fact("owner")?.now ?? {}).map(Number);
    const where = (/** @type {string} */ what, value = "yes") => deeds.filter((at) => this.get(what, at) === value);
    return {
      turn: Number(this.get("turn")),
      players: seats.map((_, seat) => ({
        at: Number(this.get("at", seat)),
        owns: where("owner", String(seat)),
        jail: this.get("jail", seat) === "no" ? null : 0,
        mover: Number(this.get("mover", seat) ?? 1),
        out: this.get("out", seat) === "yes",
      })),
      buildings: Object.fromEntries(deeds.map((at) => [at, Number(this.get("buildings", at) ?? 0)])),
      mortgaged: where("mortgaged"),
      fortune: Object.fromEntries(where("fortune").map((at) => [at, 1])),
    };
  }
}
