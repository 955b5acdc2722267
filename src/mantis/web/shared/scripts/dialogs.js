// Opening and closing the page's dialogs. Safari before 15.4 and Firefox before 98 have no <dialog>,
// so there this does the browser's part: the shade, the focus, Escape and the closing button.
import { byId, el, liftToast } from "./dom.js";

const native = "showModal" in document.createElement("dialog");
const CONTROLS = "a[href], button, input, select";
/** The dialogs that are open without the browser's help. @type {Map<HTMLElement, {shade: Element, opener: Element | null}>} */
const imitated = new Map();

/** @param {string} id */
export function openDialog(id) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  if (dialog.hasAttribute("open")) return;
  // Older browsers: imitated.
  if (native) dialog.showModal();
  else imitate(dialog);
}

/** @param {string[]} ids */
export function closeDialogs(...ids) {
  for (const id of ids) {
    const dialog = /** @type {HTMLDialogElement} */ (byId(id));
    if (native) dialog.close();
    else stopImitating(dialog);
  }
}

export function closeAllDialogs() {
  closeDialogs(...Array.from(document.querySelectorAll("dialog"), ({ id }) => id));
}

/** @param {HTMLElement} dialog */
function imitate(dialog) {
  const shade = el("div", { class: "shade" });
  imitated.set(dialog, { shade, opener: document.activeElement });
  document.body.append(shade, dialog);
  for (const [name, value] of Object.entries({ open: "", role: "dialog", "aria-modal": "true" }))
    dialog.setAttribute(name, value);
  focus(dialog.querySelector("[autofocus]") ?? dialog.querySelector(CONTROLS));
}

/** @param {HTMLElement} dialog */
function stopImitating(dialog) {
  const shown = imitated.get(dialog);
  if (!shown) return;
  imitated.delete(dialog);
  dialog.removeAttribute("open");
  shown.shade.remove();
  focus(shown.opener);
}

/** @param {Element | null} element */
function focus(element) {
  if (element instanceof HTMLElement) element.focus();
}

/**
 * @template {keyof DocumentEventMap} K
 * @param {K} type @param {(event: DocumentEventMap[K], topmost: HTMLElement) => void} listener
 */
function whileImitating(type, listener) {
  document.addEventListener(type, (event) => {
    const topmost = [...imitated.keys()].pop();
    if (topmost) listener(event, topmost);
  });
}

whileImitating("keydown", ({ key }, dialog) => {
  if (key === "Escape") stopImitating(dialog);
});
whileImitating("focusin", (_, dialog) => {
  if (!dialog.contains(document.activeElement)) focus(dialog.querySelector(CONTROLS));
});
whileImitating("submit", (event, dialog) => {
  if (!(event.target instanceof Element && event.target.matches("[method=dialog]"))) return;
  event.preventDefault();
  stopImitating(dialog);
});
for (const dialog of document.querySelectorAll("dialog"))
  new MutationObserver(() => liftToast()).observe(dialog, { attributeFilter: ["open"] });
for (const button of document.querySelectorAll("[data-opens]"))
  button.addEventListener("click", () => openDialog(button.getAttribute("data-opens") ?? ""));
