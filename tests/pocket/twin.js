// Takes the steps that twin.py sends, and stops at the first whose outcome is not Python's.
// Each step is a line of JSON, and the next line is the public room that Python had after it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import * as twin from "../../src/mantis/web/pocket/scripts/twin/room.js";

// NumPy works in single precision.
const ROUNDING = 1e-5;
const files = {};
const weightsFor = async (name) => {
  files[name] ??= new Uint8Array(readFileSync(`src/mantis/bots/weights/${name}`)).buffer;
  return files[name];
};
const realRandom = Math.random;
let dice = [];
Math.random = () => dice.shift() ?? realRandom();
let saved;

const STEPS = {
  open({ request }) {
    saved = twin.openRoom(request);
  },
  obey({ command, refused }) {
    const before = JSON.stringify(refused && saved);
    if (!refused) saved = twin.obey(saved, command);
    else assert.throws(() => twin.obey(saved, command), { kind: refused });
    assert.equal(JSON.stringify(refused && saved), before);
  },
  async bot({ target, ties }) {
    saved = await twin.botsMove(saved, weightsFor);
    const chosen = saved.record.moves.at(-1);
    if (chosen !== target) saved.record = { ...saved.record, moves: [...saved.record.moves.slice(0, -1), target] };
    assert.ok(ties.includes(chosen), `the bot chose ${chosen}`);
  },
  async hint({ ties, moves }) {
    const hint = await twin.hint(saved, weightsFor);
    assert.ok(ties.includes(hint.best), `the hint was ${hint.best}`);
    for (const { target, hit, win } of moves) {
      const own = hint.moves[target];
      const same = Math.abs(own.hit - hit) < ROUNDING && Math.abs(own.win - win) < ROUNDING;
      assert.ok(same && (own.win === 1) === (win === 1), `the hint had ${JSON.stringify(own)}`);
    }
  },
  record({ record }) {
    saved = JSON.parse(JSON.stringify(saved));
    assert.ok(twin.isSound(saved));
    assert.deepEqual(twin.recordOf(saved), record);
  },
};

let step = null;
let steps = 0;
for await (const line of createInterface({ input: process.stdin })) {
  if (!step) {
    step = JSON.parse(line);
    continue;
  }
  try {
    dice = [...(step.dice ?? [])];
    await STEPS[step.name](step);
    if (step.deck) saved.record = { ...saved.record, deck: step.deck };
    // The same text is the quickest proof, but Python writes 1 as 1.0.
    const room = twin.publicRoom(saved);
    if (JSON.stringify(room) !== line) assert.deepEqual(room, JSON.parse(line));
  } catch (error) {
    console.log(`${error.stack}\nat the step ${JSON.stringify(step)}\nwith ${JSON.stringify(saved)}`);
    process.exit(1);
  }
  step = null;
  steps += 1;
}
console.log(steps);
