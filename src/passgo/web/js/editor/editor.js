// The editor's screen: the board, the step that is open beside it, and the buttons that walk on.

import { sign } from "../art/art.js";
import { findBox } from "../boxes/store.js";
import { button, h, page, redraw, refill, setVars, spoken } from "../lib/dom.js";
import { boxAddress, go, shelfAddress } from "../lib/routes.js";
import { closeSheet } from "../lib/sheet.js";
import { isEcho } from "../lib/taps.js";
import { toast } from "../lib/toast.js";
import { BoardView } from "./board-view.js";
import { cardPanel } from "./card-panel.js";
import { Checker } from "./checker.js";
import { chipsPanel } from "./chips-panel.js";
import { addDeck, deckPanel } from "./deck-panel.js";
import { FINISH, findDraft, watchDraft } from "./drafts.js";
import { followEnter, inputsIn, showFindings } from "./fields.js";
import { belongsAt, locate } from "./findings.js";
import { finishPanel } from "./finish-panel.js";
import { moneyPanel } from "./money-panel.js";
import { padKeys } from "./pad-keys.js";
import { spacePanel } from "./space-panel.js";
import { spaceOfStep } from "./spaces.js";
import { allSteps, deckOfStep, markMatched, spellOutMatched, stopBeside, stops, unmatched } from "./walk.js";

/** @type {Record<string, string>} */
const SECTIONS = { board: "Board", money: "Money", chips: "Chips", decks: "Cards", [FINISH]: "Finish" };
/** @type {Record<string, (editor: Editor) => Panel>} */
const PANELS = { money: moneyPanel, chips: chipsPanel, [FINISH]: finishPanel };
const NOT_KEPT = "This browser is keeping nothing. Download your box under Finish before you leave.";

/** @param {string} step */
const sectionOf = (step) => step.split("/")[0];

export class Editor {
  undoButton = button([sign("back"), "Undo"], () => this.undo(), { class: "bare" });
  progress = h("div", { class: "progress" });
  tabs = h("nav", { class: "sections", "aria-label": "Parts of the box" });
  heading = h("h2", { tabindex: -1, id: "step-title" });
  /** For what is wrong with the step but has no field of its own. */
  remarks = h("div", { class: "remarks" });
  body = h("div", { class: "stack" });
  actions = h("div", { class: "row actions" });
  trouble = h("p", { class: "trouble", role: "alert" });
  announcer = h("p", { class: "unseen", role: "status" });
  /** Whether anything has been changed since this step was opened. */
  touched = false;
  /** Whether the details of a space are unfolded. They stay so from space to space. */
  unfolded = false;
  /** @type {Panel} */
  panel = { title: "", body: null };

  /** @param {import("./draft.js").Draft} draft @param {BoxForm} form @param {AbortSignal} signal aborted on leaving */
  constructor(draft, form, signal) {
    this.draft = draft;
    this.form = form;
    spellOutMatched(draft.work);
    const request = () => ({ box: { ...this.content, confirmed: this.work.matched } });
    this.checker = new Checker(request, () => this.refresh(), signal);
    this.boardView = new BoardView(this);
    this.element = this.layOut();
    this.element.append(padKeys(this.body, form.edition.figures.starting_cash >= 1000, signal));
    followEnter(this.body, () => (this.panel.submit ?? (() => this.walkOn(true)))());
    addEventListener("keydown", (event) => this.undoByKey(event), { signal });
    watchDraft(draft.id, () => this.followOtherTab(), signal);
    // A tab that slept has heard nothing from the others.
    document.addEventListener("visibilitychange", () => draft.begun && this.followOtherTab(), { signal });
    addEventListener("beforeunload", (event) => draft.begun && !draft.kept && event.preventDefault(), { signal });
  }

  get work() {
    return this.draft.work;
  }

  get content() {
    return this.draft.work.content;
  }

  get findings() {
    return locate(this.content, this.checker.answer?.findings ?? []);
  }

  /** How the draft writes money. Until the engine has said where its sign goes, it goes in front. */
  get currency() {
    const symbol = String(this.content.money.symbol ?? "").trim();
    const known = [this.checker.lastSound, this.form.edition].find((edition) => edition?.symbol === symbol);
    return { symbol, money: known?.money ?? { before: symbol, after: "", short: true } };
  }

  layOut() {
    const shelf = h(
      "a",
      { class: "button bare", href: shelfAddress(), "aria-label": "Back to the shelf" },
      sign("home"),
    );
    const header = h("header", {}, shelf, h("div", {}, h("h1", {}, "Match your box"), this.progress), this.undoButton);
    const step = [this.heading, this.trouble, this.remarks, this.body, this.actions];
    const desk = h("section", { class: "desk", "aria-labelledby": "step-title" }, step);
    return h("div", { class: "editor" }, header, this.tabs, this.boardView.element, desk, this.announcer);
  }

  show() {
    document.title = "Match your box · passgo";
    document.body.dataset.look = this.content.game;
    page().replaceChildren(this.element);
    this.draw();
    this.checker.now();
  }

  /** Draws the open step afresh. */
  draw() {
    if (!allSteps(this.content).includes(this.work.place.step)) this.work.place = { step: FINISH };
    this.panel = this.panelHere();
    this.element.dataset.step = this.work.place.step;
    this.element.dataset.section = sectionOf(this.work.place.step);
    refill(this.heading, this.panel.title);
    refill(this.body, this.panel.body);
    if (this.panel.actions) redraw(this.actions, this.work.place, () => this.panel.actions);
    this.refresh();
  }

  /** @returns {Panel} */
  panelHere() {
    const { step, card } = this.work.place;
    const [number, deck] = [spaceOfStep(step), deckOfStep(step)];
    if (number !== null) return spacePanel(this, number);
    if (deck === null) return PANELS[step](this);
    const isOpen = card !== undefined && Object.hasOwn(this.content.decks[deck].cards, card);
    return isOpen ? cardPanel(this, deck, card) : deckPanel(this, deck);
  }

  /** Brings all up to date but the fields, one of which may be in use. */
  refresh() {
    const { findings, draft, checker } = this;
    const last = draft.history.at(-1);
    this.undoButton.disabled = !last;
    this.undoButton.title = last ? `Undo ${last.what}` : "";
    this.element.dataset.checked = String(checker.isCurrent);
    const trouble = draft.kept ? checker.failure : NOT_KEPT;
    redraw(this.trouble, trouble, () => trouble);
    this.boardView.draw(findings);
    this.drawProgress();
    this.drawTabs(findings);
    this.panel.refresh?.();
    this.drawFindings(findings.filter((finding) => belongsAt(finding, this.work.place)));
    if (!this.panel.actions) this.drawWalk();
  }

  drawProgress() {
    const all = stops(this.content).length - 1;
    const done = all - unmatched(this.work).length;
    this.progress.textContent = `${done} of ${all} matched`;
    setVars(this.progress, { share: done / all });
  }

  /** @param {import("./findings.js").Located[]} findings */
  drawTabs(findings) {
    const walk = stops(this.content);
    const sections = Object.keys(SECTIONS).filter((section) => section !== "chips" || walk.includes(section));
    const wrong = findings.filter(({ warning }) => !warning).map(({ step }) => sectionOf(step));
    const here = sectionOf(this.work.place.step);
    /** @param {string} section */
    const tab = (section) =>
      button(
        [SECTIONS[section], wrong.includes(section) && h("i", { class: "alarm" }, spoken(" has a problem"))],
        () => this.openSection(section),
        { "aria-pressed": String(section === here), "data-key": section },
      );
    redraw(this.tabs, [sections, wrong, here], () => sections.map(tab));
  }

  /** @param {import("./findings.js").Located[]} findings of this step */
  drawFindings(findings) {
    const homeless = showFindings(this.body, findings);
    this.body.querySelector("details:has(.flaw:not(:empty))")?.setAttribute("open", "");
    redraw(this.remarks, homeless, () =>
      homeless.map(({ message, warning }) => h("p", { class: `flaw ${warning ? "mild" : ""}` }, message)),
    );
    const said = [...this.element.querySelectorAll(".desk .flaw")].map(({ textContent }) => textContent).join(" ");
    redraw(this.announcer, said.trim(), () => said.trim());
  }

  drawWalk() {
    const { step } = this.work.place;
    const back = stopBeside(this.content, step, -1);
    const label = this.touched || this.work.matched.includes(step) ? "Next" : "Same as shown";
    // A double tap must not vouch for a step that has not been seen.
    const walk = (/** @type {boolean} */ matched) => (/** @type {MouseEvent} */ click) =>
      isEcho(click) || this.walkOn(matched);
    redraw(this.actions, [step, back, label], () => [
      button("Back", () => back && this.open({ step: back }), { disabled: !back, "data-key": "back" }),
      button("Skip", walk(false), { "data-key": "skip" }),
      button(label, walk(true), { class: "primary", "data-key": "next" }),
    ]);
  }

  /** Opens the first step of a section that is still to be matched. @param {string} section */
  openSection(section) {
    const within = (/** @type {string} */ step) => sectionOf(step) === section;
    const step = [...unmatched(this.work), ...stops(this.content), ...allSteps(this.content)].find(within);
    if (step) this.open({ step });
    else addDeck(this);
  }

  /** @param {Spot} place */
  open(place) {
    const byWalk = this.actions.contains(document.activeElement);
    if (place.step !== this.work.place.step) this.touched = false;
    const wasOnBoard = spaceOfStep(this.work.place.step) !== null;
    this.draft.moveTo(place);
    this.body.replaceChildren();
    this.draw();
    if (!wasOnBoard || spaceOfStep(place.step) === null) scrollTo(0, 0);
    // Whoever is pressing Next keeps their place, and hears where the walk has come to.
    if (byWalk && this.actions.contains(document.activeElement)) this.announcer.textContent = this.summary();
    else this.heading.focus({ preventScroll: true });
  }

  /** The open step in a few words, for a screen reader. */
  summary() {
    const values = inputsIn(this.body);
    return [this.heading.textContent, ...values.map((input) => `${input.ariaLabel} ${input.value}`)].join(". ");
  }

  /** Goes to the next stop. @param {boolean} matched whether the owner vouches for this one */
  walkOn(matched) {
    const { step } = this.work.place;
    const wasTyping = document.activeElement instanceof HTMLInputElement;
    if (matched && !this.work.matched.includes(step)) {
      this.draft.change("the last step", (work) => markMatched(work, step));
    }
    this.open({ step: stopBeside(this.content, step, 1) ?? FINISH });
    this.checker.soon();
    if (!wasTyping) return;
    // A phone's keyboard would cover the board, where the next name is chosen.
    const keyboardCovers = matchMedia("(pointer: coarse)").matches && spaceOfStep(this.work.place.step) !== null;
    if (keyboardCovers) scrollTo(0, 0);
    else inputsIn(this.body)[0]?.focus();
  }

  /** After a name has been tapped comes a figure, unless the colour's first deed has filled them in. */
  focusAfterNaming() {
    const next = this.body.querySelector(".figures:not(.filled) input") ?? this.actions.lastElementChild;
    if (next instanceof HTMLElement) next.focus();
  }

  /** Makes a change, and draws the step afresh. @param {string} what for "Undo …" @param {(work: Work) => void} edit */
  change(what, edit) {
    this.draft.change(what, edit);
    this.touched = true;
    // What was found may be about spaces or effects that have just moved.
    this.checker.forget();
    this.draw();
    if (!this.element.contains(document.activeElement)) this.heading.focus({ preventScroll: true });
  }

  /** Makes a change that was typed, and leaves the field be. @param {string} what @param {(work: Work) => void} edit */
  type(what, edit) {
    this.draft.change(what, edit, what);
    this.touched = true;
    this.checker.soon();
    this.refresh();
  }

  undo() {
    const what = this.draft.undo();
    if (!what) return;
    this.touched = false;
    this.checker.forget();
    this.draw();
    if (this.undoButton.disabled) this.heading.focus({ preventScroll: true });
    toast(`Undone: ${what}.`);
  }

  /** In a field, the keys undo typing as they always do. @param {KeyboardEvent} event */
  undoByKey(event) {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z";
    if (!isUndo || event.target instanceof HTMLInputElement || document.querySelector("dialog")) return;
    event.preventDefault();
    this.undo();
  }

  /** Shows what another tab has done with this draft, so that neither tab writes over the other's work. */
  followOtherTab() {
    const { id } = this.draft;
    const stored = findDraft(id);
    if (!stored) return go(findBox(id) ? boxAddress(id) : shelfAddress());
    const { place, content, matched } = this.work;
    if (JSON.stringify([content, matched]) === JSON.stringify([stored.work.content, stored.work.matched])) return;
    this.draft.adopt({ ...stored.work, place });
    closeSheet();
    this.checker.forget();
    this.draw();
  }
}
