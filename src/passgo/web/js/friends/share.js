// A link to hand over, with its QR code.

import { button, h } from "../lib/dom.js";
import { toast } from "../lib/toast.js";

/** The clipboard API needs HTTPS, which a home network has not. @param {HTMLInputElement} field */
async function copy(field) {
  field.select();
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  toast(copied || document.execCommand("copy") ? "Link copied." : "The link is selected: copy it from there.");
}

/** @param {string} text @param {string} label */
export function copyable(text, label) {
  const field = h("input", { value: text, readonly: true, "aria-label": label });
  const copyButton = button("Copy", () => copy(field));
  return h("div", { class: "with-button" }, field, copyButton);
}

/** @param {Link} link @param {string} label */
export function shareable({ url, qr, local_only }, label) {
  const advice = "Only this computer can open it. For the same Wi-Fi, start with: passgo serve --host 0.0.0.0";
  return [
    h("img", { class: "qr", src: qr, alt: `QR code: ${label}` }),
    copyable(url, label),
    local_only && h("p", { class: "quiet" }, advice),
  ];
}
