// The file stays in the form, and is sent once for the preview and again for the import.
import { find } from "./find.js";

const form = find(document, "#upload", HTMLFormElement);
const file = find(form, "[name=file]", HTMLInputElement);
const report = find(form, "#report", HTMLElement);
let asked = 0;

/**
 * @param {string} text
 * @param {"notice" | "error"} className
 */
function say(text, className) {
  report.replaceChildren(Object.assign(document.createElement("p"), { textContent: text, className }));
}

/** @param {"preview" | "import"} action */
async function send(action) {
  const mine = ++asked;
  const chosen = file.files?.[0];
  const limit = Number(file.dataset.limit);
  if (!chosen) return report.replaceChildren();
  if (chosen.size > limit) return say(`The file is too large: the limit is ${limit / 1e6} MB.`, "error");

  const body = new FormData(form);
  body.set("action", action);
  say(action === "import" ? "Importing…" : "Reading the file…", "notice");
  try {
    const response = await fetch("/results/import", { method: "POST", body });
    const text = await response.text();
    if (mine !== asked) return;
    const fresh = new DOMParser().parseFromString(text, "text/html").getElementById("report");
    if (!fresh) return say(`That did not work: ${JSON.parse(text).detail}.`, "error");
    report.replaceChildren(...fresh.childNodes);
    if (report.querySelector(".error")?.textContent?.includes(" --")) {
      find(form, "#options", HTMLDetailsElement).open = true;
    }
    report.scrollIntoView({ block: "nearest" });
  } catch {
    if (mine === asked)
      say("The file could not be sent. Check the connection, and choose it again.", "error");
  }
}

form.addEventListener("change", () => send("preview"));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  send("import");
});
// Enter in one of the options must not import what has not been previewed.
find(form, "#options", HTMLElement).addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement) {
    event.preventDefault();
    send("preview");
  }
});
