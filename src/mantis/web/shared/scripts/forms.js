// What is typed in a form stays with its entry in the history, so Back and Reload find it, and a fresh
// visit doesn't. The form's token and what it was made from stay with it: see shared/forms.py.

/** @typedef {string[][]} Draft Names and values. */

const forms = () => [...document.forms].filter((form) => form.matches("[method=post]:not([enctype])"));

/** @param {HTMLFormElement} form */
function keyOf(form) {
  const action = form.getAttribute("action");
  const alike = forms().filter((other) => other.getAttribute("action") === action);
  return `${alike.indexOf(form)} ${action}`;
}

/** @param {HTMLFormElement} form @returns {Draft} */
export const typedIn = (form) => [...new FormData(form)].map(([name, value]) => [name, String(value)]);

/** @param {HTMLFormElement} form @returns {Draft | undefined} */
export const draftOf = (form) => history.state?.drafts?.[keyOf(form)];

/** @param {HTMLFormElement} form */
export function keepDraft(form) {
  keep({ drafts: { ...history.state?.drafts, [keyOf(form)]: typedIn(form) } });
}

/** Add to what this entry in the history holds. @param {object} state */
export function keep(state) {
  try {
    history.replaceState({ ...history.state, ...state }, "");
  } catch {
    // Safari limits how often this may be done, and the next change catches up.
  }
}

/** @param {HTMLFormElement} form @param {Draft} draft */
function restore(form, draft) {
  const left = [...draft];
  for (const control of form.elements) {
    if (control instanceof HTMLInputElement && ["checkbox", "radio"].includes(control.type)) {
      control.checked = draft.some(([name, value]) => name === control.name && value === control.value);
    } else if (control.matches("input, select, textarea") && "name" in control && "value" in control) {
      const at = left.findIndex(([name]) => name === control.name);
      if (at >= 0) control.value = left.splice(at, 1)[0][1];
    }
  }
  form.closest("details")?.setAttribute("open", "");
}

/** @param {Event} event */
function noteChange({ target }) {
  const form = target instanceof Element && target.closest("form");
  if (form && forms().includes(form)) keepDraft(form);
}

for (const form of forms()) {
  const draft = draftOf(form);
  if (draft) restore(form, draft);
}
document.addEventListener("input", noteChange);

// On a page that Back has brought up whole, a button that is pressed again is meant again.
addEventListener("pageshow", ({ persisted }) => {
  for (const form of persisted ? forms() : []) {
    const token = form.querySelector("[name=token]");
    if (token instanceof HTMLInputElement && !draftOf(form)) {
      token.value = crypto.getRandomValues(new Uint32Array(4)).join("-");
    }
  }
});
