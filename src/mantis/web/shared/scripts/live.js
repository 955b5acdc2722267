// How a page keeps up to date. It asks, and needs no socket, so sleep or a restart is nothing.
//
// A page with <meta name="version" content data-address data-every> has each part with `data-live` and
// an id replaced when it changes. The server answers 204 to the version that was `seen`, or redirects.

const PATIENCE_MS = 10000;

/**
 * Asks while the page is in view, and at once on coming back to it. Gives the way to stop.
 * @param {() => string} address
 * @param {number} everyMs
 * @param {(response: Response, text: string) => void} show
 */
export function keepAsking(address, everyMs, show) {
  let asking = new AbortController();
  let timer = window.setTimeout(ask, everyMs);

  function pause() {
    clearTimeout(timer);
    asking.abort();
    asking = new AbortController();
  }

  async function ask() {
    pause();
    if (document.hidden) return;
    const own = asking;
    const patience = setTimeout(() => own.abort(), PATIENCE_MS);
    const answer = await fetch(address(), { signal: own.signal })
      .then(async (response) => ({ response, text: await response.text() }))
      .catch(() => null);
    clearTimeout(patience);
    if (asking !== own) return;
    timer = window.setTimeout(ask, everyMs);
    document.getElementById("offline")?.toggleAttribute("hidden", Boolean(answer?.response.ok));
    if (answer) show(answer.response, answer.text);
  }

  const stopped = new AbortController();
  document.addEventListener("visibilitychange", ask, { signal: stopped.signal });
  onReturn(() => stopped.signal.aborted || ask());
  return () => {
    stopped.abort();
    pause();
  };
}

/** For when Back brings a page up as it was left. */
export function onReturn(update = /** @type {() => unknown} */ (() => location.reload())) {
  addEventListener("pageshow", ({ persisted }) => persisted && update());
}

/** @param {Document} page */
const liveParts = (page) => [...page.querySelectorAll("[data-live]")];

/** A form's token is new each time, and is no change. @param {Element} part */
const markupOf = (part) => part.outerHTML.replace(/name="token" value="[^"]*"/g, "");

/** @param {HTMLMetaElement} mark */
function keepPartsUpToDate(mark) {
  /** Each part as the server last gave it, so that one that has not changed keeps what is open in it. */
  const given = new Map(liveParts(document).map((part) => [part.id, markupOf(part)]));
  const own = mark.dataset.address ?? location.pathname;
  const address = () => `${own}${own.includes("?") ? "&" : "?"}seen=${mark.content}`;
  keepAsking(address, Number(mark.dataset.every), (response, text) => {
    if (response.redirected) return location.assign(response.url);
    // The page itself says why, if its link has been replaced or its subject deleted.
    if ([401, 403, 404].includes(response.status)) return location.assign(own);
    if (response.status !== 200) return;
    const page = new DOMParser().parseFromString(text, "text/html");
    const version = page.querySelector("meta[name=version]")?.getAttribute("content");
    // What it was waiting for has come, and it is another page now.
    if (typeof version !== "string") return location.assign(own);
    mark.content = version;
    for (const part of liveParts(page)) {
      const shown = document.getElementById(part.id);
      if (!shown || given.get(part.id) === markupOf(part)) continue;
      given.set(part.id, markupOf(part));
      shown.className = part.className;
      shown.replaceChildren(...part.childNodes);
    }
    document.dispatchEvent(new Event("updated"));
  });
}

const mark = document.querySelector("meta[name=version]");
if (mark instanceof HTMLMetaElement) keepPartsUpToDate(mark);
