// Building elements. Text always goes in as text, never as markup.
import { splitAtNames } from "./own-names.js";

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | ((event: never) => unknown)>} Attributes */

/**
 * @template {Element} T
 * @param {T} element @param {Attributes} attributes @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value !== false && value !== null) element.setAttribute(name, value === true ? "" : `${value}`);
  }
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Attributes} attributes @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  const given = /** @type {(Node | string)[]} */ (children.filter(Boolean));
  // These hold one name, or can hold nothing but text.
  const whole = element.matches("bdi, option, text");
  element.replaceChildren(...(whole ? given : given.map(withNamesKept)));
  if (whole && splitAtNames(element.textContent ?? "").length > 1) element.setAttribute("translate", "no");
}

/** A sentence stays one element, or a flex box would drop the spaces around a name. @param {Node | string} child */
function withNamesKept(child) {
  const parts = typeof child === "string" ? splitAtNames(child) : [];
  if (parts.length < 2) return child;
  const whole = document.createElement("span");
  whole.append(...parts.map((part, number) => (number % 2 ? el("bdi", {}, part) : part)).filter(Boolean));
  return whole;
}

/**
 * Refill a list of controls, keeping the focus on the one with the same `data-key`.
 * @param {Element} element @param {Child[]} children
 */
export function refill(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  fill(element, ...children);
  const again = key && element.querySelector(`[data-key="${key}"]`);
  if (again instanceof HTMLElement) again.focus();
}

/**
 * @template {Element} T
 * @param {ParentNode} parent @param {string} selector @param {new () => T} kind
 */
export function within(parent, selector, kind) {
  const found = parent.querySelector(selector);
  if (!(found instanceof kind)) throw new TypeError(`${selector} is not a ${kind.name}`);
  return found;
}

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id @param {new () => T} [kind]
 */
export function byId(id, kind) {
  return /** @type {T} */ (within(document, `#${id}`, kind ?? HTMLElement));
}

/** @param {string} id @param {string} className */
export function sprite(id, className) {
  return svg("svg", { class: className, "aria-hidden": "true" }, svg("use", { href: `#${id}` }));
}

/** @param {string} name */
export function icon(name) {
  return sprite(`icon-${name}`, "icon");
}

/**
 * A button that shows only an icon.
 * @param {string} name @param {string} label @param {() => unknown} onclick @param {Attributes} more
 */
export function iconButton(name, label, onclick, more = {}) {
  const attributes = { type: "button", class: "round quiet", "aria-label": label, title: label, onclick };
  return el("button", { ...attributes, ...more }, icon(name));
}

/** @param {string} text */
export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}

/** @param {string} message */
export function toast(message) {
  document.querySelector(".toast")?.remove();
  const note = el("p", { class: "toast", role: "alert" }, sentence(message));
  liftToast(note);
  setTimeout(() => note.remove(), 3000 + 50 * message.length);
}

/** Only what is inside the topmost dialog shows above it, so a toast follows as dialogs open and close. */
export function liftToast(note = document.querySelector(".toast")) {
  const holder = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  if (note && note.parentNode !== holder) holder.append(note);
}
