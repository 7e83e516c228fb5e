// Table talk.

import { mark } from "../art/art.js";
import { h } from "../lib/dom.js";
import { sound } from "../lib/sound.js";
import { toast } from "../lib/toast.js";

export class Chat {
  list = h("ol", {});
  field = h("input", { maxlength: 300, placeholder: "Say something", "aria-label": "Message", autocomplete: "off" });
  form = h("form", { class: "with-button" }, this.field, h("button", { class: "button" }, "Send"));
  lines = h("div", { class: "lines", role: "log", "aria-label": "Chat", tabindex: 0 }, this.list);
  element = h("div", { class: "chat" }, this.lines, this.form);
  /** Called when a line comes while the chat is out of sight. */
  onmissed = () => {};

  /** @param {import("../table/session.js").Session} session */
  constructor(session) {
    this.session = session;
    for (const line of session.chat) this.add(line, false);
    session.onchat = (line, fresh) => this.add(line, fresh);
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.send();
    });
  }

  get seat() {
    return this.session.latest.seats.findIndex(({ yours }) => yours);
  }

  /** Spectators only read. */
  draw() {
    this.form.hidden = this.seat < 0;
  }

  async send() {
    const text = this.field.value.trim();
    if (!text) return;
    this.field.value = "";
    await this.session.ask("/chat", { seat: this.seat, text }).catch((error) => {
      this.field.value ||= text;
      toast(error);
    });
  }

  /** @param {Line} line @param {boolean} fresh */
  add({ seat, name, text }, fresh) {
    const words = seat === null ? h("em", {}, text) : h("span", {}, h("b", {}, name), " ", text);
    this.list.append(h("li", {}, seat === null ? h("i") : mark(seat), words));
    if (!fresh || seat === this.seat) return;
    sound("card");
    if (this.element.offsetParent) return;
    toast(seat === null ? text : `${name}: ${text}`);
    if (seat !== null) this.onmissed();
  }
}
