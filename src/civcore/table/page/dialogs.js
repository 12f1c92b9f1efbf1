// Notices and modal dialogs.

/** @import { Child } from "./dom.js" */
import { button, h, isSecondClick } from "./dom.js";
import { t } from "./texts.js";

const NOTICE_MS = 8000;

export const notice = h("p", { id: "notice", role: "alert" });
let fading = 0;

/**
 * Show a line over the page, or with no text take it away.
 * @param {string} [text]
 */
export function notify(text = "", { stays = false } = {}) {
  notice.textContent = text;
  clearTimeout(fading);
  if (text && !stays) fading = setTimeout(notify, NOTICE_MS);
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(title, ...content) {
  const close = button("✕", () => dialog.close(), { ariaLabel: t("close"), className: "quiet" });
  const dialog = h(
    "dialog",
    { ariaLabel: title },
    h("div", { className: "bar" }, h("h2", {}, title), close),
    ...content,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Ask before doing something that cannot be undone.
 * @param {string} title
 * @param {string[]} warnings
 * @returns {Promise<boolean>}
 */
export function confirmed(title, warnings, deed = t("go-ahead")) {
  const agree = button(deed, (event) => isSecondClick(event) || dialog.close("yes"), {
    className: "primary",
    value: "confirm",
  });
  const refuse = button(t("cancel"), () => dialog.close(), { autofocus: true, value: "cancel" });
  const lines = warnings.map((text) => h("p", { className: "warning" }, text));
  const dialog = openDialog(title, ...lines, h("div", { className: "buttons" }, refuse, agree));
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}
