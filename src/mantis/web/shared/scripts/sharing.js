// Copy and Share, from shared/templates/sharing.html. On plain HTTP there is no `navigator.clipboard` or `share`.
import { within } from "./dom.js";

const SAID_MS = 4000;
/** @type {WeakMap<Element, number>} */
const fading = new WeakMap();

/** @param {HTMLElement} piece @param {HTMLElement} button */
function copy(piece, button) {
  // The box is inside the piece, since nothing outside a modal dialog can be selected.
  const box = within(piece, "input", HTMLInputElement);
  box.value = piece.dataset.link ?? "";
  box.hidden = false;
  box.focus({ preventScroll: true });
  box.setSelectionRange(0, box.value.length);
  const copied = document.execCommand("copy");
  if (copied) button.focus();
  box.hidden = copied;

  const status = within(piece, "[role=status]", HTMLElement);
  status.textContent = status.dataset[copied ? "copied" : "refused"] ?? "";
  clearTimeout(fading.get(status));
  if (!copied) return;
  const timer = window.setTimeout(() => status.replaceChildren(), SAID_MS);
  fading.set(status, timer);
}

/** @param {HTMLElement} piece */
async function share(piece) {
  const { link = "", message = "" } = piece.dataset;
  try {
    return await navigator.share({ text: message, url: link });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  const body = encodeURIComponent(`${message} ${link}`);
  // Android wants "?body" and iOS "&body".
  within(piece, "[data-by=sms]", HTMLAnchorElement).href = `sms:?&body=${body}`;
  within(piece, "[data-by=mail]", HTMLAnchorElement).href =
    `mailto:?subject=${encodeURIComponent(message)}&body=${body}`;
  within(piece, ".sharing-ways", HTMLElement).hidden = false;
  within(piece, "[data-by]", HTMLAnchorElement).focus();
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("[data-sharing]") : null;
  const piece = button?.closest(".sharing");
  if (!(button instanceof HTMLElement && piece instanceof HTMLElement)) return;
  if (button.dataset.sharing === "copy") copy(piece, button);
  else share(piece);
});
