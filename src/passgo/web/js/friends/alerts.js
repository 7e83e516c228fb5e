// Over days: asking the server for an alert, by Web Push, when it is this device's move.

import { toast } from "../lib/toast.js";
import { ask } from "../lib/transport.js";
import { control } from "../prompts/controls.js";

const BLOCKED = "This browser does not allow alerts from this page. Its settings for the site can change that.";
const NO_SERVICE = "This browser could not set up alerts. Try again later.";

/** A page without TLS has no service workers, and an iPhone has push only from its home screen. */
const isSupported = () => "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

/** @param {string} key in base64url */
const bytesOf = (key) => Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));

/** The browser's one subscription, which all its games share. @param {string} key the server's */
async function subscription(key) {
  await navigator.serviceWorker.register("/push-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const applicationServerKey = bytesOf(key);
  const old = await pushManager.getSubscription();
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0));
  // A server with a new database has a new key.
  if (old && oldKey.join() !== applicationServerKey.join()) await old.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

export class Alerts {
  /** The server's public key. Null until it is known, and where there can be no alerts. @type {string | null} */
  key = null;
  on = false;

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.screen = screen;
    // If this fails there is no button, and Nudge remains.
    if (screen.state.over_days && screen.mySeats.length && isSupported()) this.look().catch(() => {});
  }

  async look() {
    /** @type {{ key: string | null }} */
    const { key } = await ask("push");
    if (!key) return;
    /** @type {{ on: boolean }} */
    const { on } = await this.screen.session.ask("/alerts");
    Object.assign(this, { key, on: on && Notification.permission === "granted" });
    this.screen.draw(false);
  }

  /** @param {string} key */
  async turnOn(key) {
    // Safari grants this only straight after a tap, so it comes first.
    if ((await Notification.requestPermission()) !== "granted") throw new Error(BLOCKED);
    const subscribed = await subscription(key).catch(() => null);
    if (!subscribed) throw new Error(NO_SERVICE);
    await this.screen.session.ask("/alerts", subscribed.toJSON());
    this.on = true;
  }

  async turnOff() {
    const { id, token } = this.screen.session;
    await ask(`games/${id}/alerts`, { method: "DELETE", token });
    this.on = false;
  }

  button() {
    const { key, on, screen } = this;
    if (!key) return null;
    const toggle = () => (on ? this.turnOff() : this.turnOn(key)).then(() => screen.draw(false), toast);
    const [label, about] = on ? ["Stop alerts", "for this game"] : ["Alert me", "when it is my move"];
    return control(screen, label, about, toggle, { "data-key": "alerts" });
  }
}
