// The review's page: gets the game, and keeps the reader's place in it for Back and Reload.
import { attempt, request } from "../../shared/scripts/api.js";
import { byId, fill, sentence, toast } from "../../shared/scripts/dom.js";
import { enter, usualPace } from "../../shared/scripts/memory.js";
import { say } from "../../shared/scripts/words.js";
import { readerAt, tellClosing } from "../../tables/scripts/closed.js";
import { stayAtTable } from "../../tables/scripts/real-table.js";
import { expectSecondTry } from "../../tables/scripts/second-try.js";
import { Findings, likelyLearner } from "./review-findings.js";
import { Stepper } from "./review-stepper.js";

/** @import { Opened, ReviewedGame } from "api" */

/**
 * `stepping` is for a small screen, where the table takes the place of the findings.
 * @typedef {{upload?: ArrayBuffer, learner?: number, turn?: number, stepping?: boolean}} Place
 */

const LARGEST_RECORD_BYTES = 16000;
const { source, code, round, kept } = byId("review").dataset;

/** @returns {Place} */
const place = () => history.state ?? {};

/** @param {Place} change */
const keep = (change) => history.replaceState({ ...place(), ...change }, "");

/** @param {ReviewedGame} game */
function show(game) {
  const stepper = new Stepper(game, (turn) => findings.point(turn));
  stepper.learner = place().learner ?? likelyLearner(game);
  const findings = new Findings(game, stepper.learner, pick, stepTo);
  const layOut = () => byId("review").classList.toggle("stepping", !!place().stepping);

  /** @param {number} learner */
  function pick(learner) {
    keep({ learner });
    stepper.learner = learner;
    stepper.go(stepper.turn);
  }

  /** @param {number} turn */
  function stepTo(turn) {
    stepper.go(turn);
    if (byId("replay").offsetParent) return keep({ turn });
    history.pushState({ ...place(), turn, stepping: true }, "");
    layOut();
    byId("stage").focus({ preventScroll: true });
    stepper.showMover();
  }

  addEventListener("popstate", layOut);
  byId("back").addEventListener("click", (event) => {
    if (!place().stepping) return;
    event.preventDefault();
    history.back();
  });
  byId("step-through").addEventListener("click", () => stepTo(0));
  byId("from-here").addEventListener("click", () => keep({ turn: stepper.turn }));
  byId("retry").addEventListener("click", () => tryAgain(game, stepper.turn));
  byId("opening").hidden = true;
  byId("findings").hidden = byId("replay").hidden = false;
  layOut();
  stepper.go(place().turn ?? 0);
}

/** The person takes the seat whose turn it was, so the decision is always theirs. @param {ReviewedGame} game @param {number} turn */
async function tryAgain(game, turn) {
  const from = { turn, seat: game.positions[turn].to_move, pace: usualPace() };
  const [path, body] = code
    ? [`/api/rooms/${code}/retries?round=${round}`, from]
    : ["/api/retries", { ...from, record: game.record }];
  /** @type {Opened | undefined} */
  const opened = await attempt(() => request("POST", path, { body }));
  if (!opened) return;
  if (turn < game.moves.length) expectSecondTry(opened.code, game.review.moves[turn]);
  enter(opened);
}

/** @param {string} message */
function explain(message) {
  fill(byId("progress"), say("replay.cannot"));
  fill(byId("problem"), sentence(message));
}

/** @param {Parameters<typeof request>} asked */
async function open(...asked) {
  /** @type {ReviewedGame | undefined} */
  const game = await attempt(() => request(...asked), explain);
  if (game) show(game);
}

/** The sentences call this device's player "you", so it must first learn its name from the table. @param {string} code */
async function openAtTable(code) {
  /** @type {import("../../tables/scripts/connection.js").Connection} */
  const connection = await new Promise((resolve) => {
    const joined = stayAtTable(code, () => {
      if (joined.closed) outliveTable(joined);
      resolve(joined);
    });
  });
  open("GET", `/api/rooms/${code}/review?round=${round}${readerAt(connection)}`);
}

/** Reload must still find the game, and the ways back to the table are gone. @param {import("../../tables/scripts/connection.js").Connection} connection */
function outliveTable(connection) {
  history.replaceState(place(), "", `${kept}&round=${round}${readerAt(connection)}`);
  byId("back", HTMLAnchorElement).href = byId("home", HTMLAnchorElement).href;
  byId("called-back").hidden = byId("retry").hidden = true;
  toast(tellClosing(connection));
}

/** @param {HTMLInputElement} chooser */
async function upload(chooser) {
  const file = chooser.files?.[0];
  if (!file) return;
  const bytes = file.size > LARGEST_RECORD_BYTES ? new ArrayBuffer(0) : await file.arrayBuffer();
  // Or choosing the same file again would do nothing.
  chooser.value = "";
  if (!/^\W*[[{]/.test(await new Blob([bytes]).text()))
    return explain(say("replay.not_a_record", { file: file.name }));
  history.replaceState({ upload: bytes }, "");
  openUpload(bytes);
}

/** @param {ArrayBuffer} bytes */
const openUpload = (bytes) => open("POST", "/api/reviews", { body: new Blob([bytes]) });

if (code) openAtTable(code);
else if (source) open("GET", source);
else {
  const chooser = byId("file", HTMLInputElement);
  const { upload: earlier } = place();
  chooser.addEventListener("change", () => upload(chooser));
  // The file may have been chosen before this script arrived.
  if (earlier && !chooser.files?.length) openUpload(earlier);
  else upload(chooser);
}
