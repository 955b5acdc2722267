// Has the browser keep the app, says whether it has, and moves on to a new release between games.
import { say } from "../../shared/scripts/words.js";

/** @param {HTMLElement} status @param {() => Promise<boolean>} isBetweenGames */
export async function keepApp(status, isBetweenGames) {
  /** @param {"keeping" | "kept" | "installed" | "insecure" | "not_kept"} state */
  const show = (state) => {
    status.dataset.state = state;
    status.textContent = say(`pocket.${state}`);
    status.className = state === "insecure" || state === "not_kept" ? "notice" : "small-print";
  };

  /** @param {ServiceWorker} worker */
  async function ask(worker) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      if (data === "renewed") location.reload();
      else show(data === "kept" && matchMedia("(display-mode: standalone)").matches ? "installed" : data);
    };
    worker.postMessage({ betweenGames: await isBetweenGames() }, [port2]);
  }

  if (!isSecureContext) return show("insecure");
  show("keeping");
  try {
    const workers = navigator.serviceWorker;
    workers.addEventListener("controllerchange", () => workers.controller && ask(workers.controller));
    const registration = workers.controller
      ? await workers.ready
      : await workers.register("worker.js", { updateViaCache: "none" });
    if (registration.active) {
      ask(registration.active);
      // With no network this fails, and the release that is here goes on.
      return void registration.update().catch(() => null);
    }
    const first = registration.installing;
    first?.addEventListener("statechange", () => first.state === "redundant" && show("not_kept"));
  } catch {
    show("not_kept");
  }
}
