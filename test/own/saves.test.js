import { expect, it } from "vitest";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { decodeBackup, encodeBackup } from "../../toolchain/formats/saves/backup.ts";
import { encodeSaves, LOG_FILE, readSaves } from "../../toolchain/formats/saves/stored.ts";
import { scratchFolder } from "../support/command.js";
import { build, play } from "../support/handheld.js";
import { counter, writeGame } from "./games.js";

const BOARD = "esp32-ssd1306";
const savesOf = ({ board }) => new Map([[LOG_FILE, board.storage.files.get(LOG_FILE)]]);

/** It is named like one of ours. */
const TWIN = "classic";

it("each game keeps its own saves, whatever else is built, and through a backup", async () => {
  const parent = scratchFolder();
  const [one, twin] = ["one", TWIN].map((id) => writeGame(id, { "index.ts": counter() }, parent));
  let handheld = (await play(BOARD, { games: one, start: "one" })).tap("up up up menu");
  handheld = await play(BOARD, { games: twin, start: TWIN, files: savesOf(handheld) });
  expect(handheld.shows("Count 0")).toBe(true);
  handheld = await play(BOARD, { start: "classic", files: savesOf(handheld.tap("up menu")) });
  expect(handheld.shows("Resume")).toBe(false);

  const backup = encodeBackup(readSaves(savesOf(handheld.tap("menu"))));
  const files = encodeSaves(decodeBackup(backup, "backup"), CHIPS.ESP32);
  handheld = await play(BOARD, { games: `${twin}, ${one}`, files });
  expect(handheld.tap("ok").shows("Count 1")).toBe(true);
  expect(handheld.boot().tap("down ok").shows("Count 3")).toBe(true);
});

it("a state of another save version is never opened, and records outlast it", async () => {
  const atVersion = (saveVersion) =>
    writeGame("one", {
      "index.ts": counter(),
      "description.const.ts": `export default { saveVersion: ${saveVersion} };`,
    });
  let handheld = await play(BOARD, { games: atVersion(2), start: "one" });
  handheld.tap("up up up up up ok").do("wait 5000, choose Again").tap("up menu");
  expect(handheld.boot().shows("Count 1")).toBe(true);
  handheld = await play(BOARD, { games: atVersion(1), start: "one", files: savesOf(handheld) });
  expect(handheld.shows("Count 0")).toBe(true);
  // The score of 2.5 was kept as a whole number.
  expect(handheld.tap("menu").choose("Records").shows("1 AAA")).toBe(true);
});

it("two games with one id are refused, and so are folders that hold none", async () => {
  const [lower, upper] = ["snake", "Snake"].map((id) => writeGame(id, { "index.ts": counter() }));
  const refusal = (games) => (async () => build(BOARD, { games }))();
  await expect(refusal(`${lower},${upper}`)).rejects.toThrow(
    `${lower} and ${upper} both have the id "snake"`,
  );
  await expect(refusal(writeGame("empty", {}))).rejects.toThrow("has no index.ts");
  await expect(refusal("tetris,./nowhere")).rejects.toThrow("./nowhere, which does not exist");
});
