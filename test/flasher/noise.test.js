// One byte of a command or an answer is changed or dropped on the way.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { encodeLog } from "../../toolchain/formats/save-log.ts";
import { thinned } from "../support/depth.js";
import { byName, FakeBoard, savesAtBoot } from "./fake-board.js";
import { fakeBuild, installFiles } from "./fake-build.js";

beforeEach(() => {
  vi.useFakeTimers();
  // A fixed id for the first command keeps the lines the same from run to run.
  vi.spyOn(Math, "random").mockReturnValue(0.123456);
});
afterEach(() => void vi.useRealTimers());

const SAVES = [{ slot: 4, version: 1, payload: Buffer.from("[12]") }];
const FILES = { "arcade.saves": encodeLog(SAVES, 64), "arcade.save": Buffer.from("a near name") };
const FAILED = Symbol("failed");
const SEED = 2024;

function seeded(state) {
  return (limit) => (state = (state * 48271) % 0x7fffffff) % limit;
}

/** Damages the byte at `position` of all that goes one way. Returns the count of bytes so far. */
function addNoise(board, direction, position, damage) {
  let count = 0;
  const pass = (text) => {
    const at = position - count;
    count += text.length;
    return at >= 0 && at < text.length ? text.slice(0, at) + damage(text[at]) + text.slice(at + 1) : text;
  };
  if (direction === "command") board.write = (text) => FakeBoard.prototype.write.call(board, pass(text));
  else board.print = (text) => board.emit("received", pass(`${text}\r\n`));
  return () => count;
}

async function outcomeOf(board, act) {
  const outcome = act(board.connect()).catch((error) => {
    expect(error.message).toMatch(/damaged on the way/);
    return FAILED;
  });
  await vi.runAllTimersAsync();
  return outcome;
}

async function cleanRun(makeBoard, direction, act) {
  const board = makeBoard();
  const count = addNoise(board, direction, -1);
  return { board, outcome: await outcomeOf(board, act), length: count() };
}

function damages(random) {
  const flipBit = (byte) => String.fromCharCode(byte.charCodeAt(0) ^ (1 << random(8)));
  return [() => "", () => "\n", () => "'", flipBit, () => String.fromCharCode(random(256))];
}

const ACTS = {
  survey: ({ storage }) => storage.survey(["arcade.saves"]),
  erase: ({ storage }) => storage.erase("arcade.save"),
  write: ({ prompt }) => prompt.evaluate('require("Storage").write("arcade.saves",atob("AAAA"),32,64)'),
};

test.for(Object.keys(ACTS).flatMap((name) => ["command", "answer"].map((direction) => [name, direction])))(
  "%s, with any byte of its %s damaged, is done rightly or fails",
  async ([name, direction]) => {
    const makeBoard = () => new FakeBoard({ files: FILES });
    const clean = await cleanRun(makeBoard, direction, ACTS[name]);
    const kinds = damages(seeded(SEED));
    let failures = 0;
    const positions = thinned([...Array(clean.length).keys()], 5);
    for (const position of positions) {
      for (const damage of kinds) {
        const board = makeBoard();
        addNoise(board, direction, position, damage);
        const outcome = await outcomeOf(board, ACTS[name]);
        if (outcome === FAILED) failures++;
        else expect(outcome).toEqual(clean.outcome);
        const allowed = outcome === FAILED ? [FILES] : [];
        expect([...allowed, Object.fromEntries(clean.board.files)]).toContainEqual(
          Object.fromEntries(board.files),
        );
      }
    }
    expect(failures).toBeGreaterThan(positions.length);
  },
);

test.for(["command", "answer"])(
  "a flash with one damaged byte in any %s keeps the saves",
  async (direction) => {
    const files = fakeBuild("new", { games: [] });
    const makeBoard = () => new FakeBoard({ files: { ...byName(fakeBuild("old")), ...FILES } });
    const flash = (connection) => installFiles(connection, files);
    const clean = await cleanRun(makeBoard, direction, flash);
    expect(clean.outcome).not.toBe(FAILED);
    const random = seeded(SEED);
    const kinds = damages(random);
    // The steps are shorter than any line that goes this way.
    const longestStep = direction === "command" ? 150 : 18;
    for (let position = 0; position < clean.length; position += 1 + random(longestStep)) {
      const board = makeBoard();
      addNoise(board, direction, position, kinds[random(kinds.length)]);
      const outcome = await outcomeOf(board, flash);
      expect(savesAtBoot(board)).toEqual(SAVES);
      if (outcome !== FAILED)
        expect([...board.files].map(String)).toEqual([...clean.board.files].map(String));
    }
  },
);
