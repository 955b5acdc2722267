// The switch on every page. It reloads the page, and carries over what was typed.
import { toast } from "./dom.js";
import { keep } from "./forms.js";

/** forms.js looks after the forms that are posted. */
const fields = [...document.querySelectorAll("input")].filter(
  (field) => field.type === "text" && (field.id || field.name) && field.form?.method !== "post",
);
/** @type {Record<string, string> | undefined} */
const typed = history.state?.typed;
if (typed) {
  for (const field of fields) field.value = typed[field.id || field.name] ?? field.value;
  keep({ typed: null });
}

for (const choice of document.querySelectorAll("select")) {
  if (!choice.closest(".language")) continue;
  const spoken = choice.value;
  choice.addEventListener("change", async () => {
    const answer = await fetch(`/language/${choice.value}`, { method: "PUT" }).catch(() => null);
    if (!answer?.ok) {
      choice.value = spoken;
      return toast(choice.dataset.failed ?? "");
    }
    keep({ typed: Object.fromEntries(fields.map((field) => [field.id || field.name, field.value])) });
    location.reload();
  });
}
