// Where the keyboard's focus goes: to the next obvious control, unless the player has put it somewhere.

export class Focus {
  byKeyboard = false;
  /** The prompt that the focus was last settled for. @type {Prompt | null} */
  prompt = null;

  /** @param {GameScreen} screen */
  constructor(screen) {
    const { element, signal } = screen;
    this.screen = screen;
    addEventListener("keydown", () => Object.assign(this, { byKeyboard: true }), { signal });
    addEventListener("pointerdown", () => Object.assign(this, { byKeyboard: false }), { signal });
    // A key that is held down must not answer the next question too.
    element.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
    // A sheet gives the focus back to what opened it, which may have gone in the meantime.
    const sheets = new MutationObserver(() => this.settle());
    sheets.observe(document.body, { childList: true });
    signal.addEventListener("abort", () => sheets.disconnect());
  }

  /** Called once a prompt is drawn. Someone who is only reading the board keeps their place on it. */
  settle() {
    const { board, dock, prompt } = this.screen;
    const focused = document.activeElement;
    const changed = prompt.kind !== this.prompt?.kind;
    const pickingIsOver = changed && this.prompt?.picks && board.tiles.some((tile) => tile === focused);
    this.prompt = prompt;
    if (focused instanceof HTMLElement && (pickingIsOver || focused.hidden)) focused.blur();
    if (document.activeElement === document.body || (changed && focused === dock.controls)) this.moveOn();
  }

  /** Goes to the main button, or else to a space to pick, or else to the controls as a group. */
  moveOn() {
    const { board, dock, prompt } = this.screen;
    if (!dock.controls.firstChild) return;
    const main = dock.controls.querySelector(".primary:enabled:not([hidden])");
    const space = prompt.picks?.size ? board.tiles[board.stop] : null;
    // A stray Enter must never accept an offer.
    const target = prompt.kind === "deal" ? dock.controls : (main ?? space ?? dock.controls);
    if (target instanceof HTMLElement) target.focus({ preventScroll: true, focusVisible: this.byKeyboard });
  }
}
