import { expect, it } from "vitest";
import { crc32 } from "node:zlib";
import { decodeBackup, encodeBackup } from "../../toolchain/formats/backup.ts";
import { SAVE_LOG_FILE } from "../../toolchain/formats/image.ts";
import { encodeLog, liveRecords } from "../../toolchain/formats/save-log.ts";
import { scratchFolder } from "../support/command.js";
import { build, play } from "../support/handheld.js";
import { counter, writeGame } from "./games.js";

const BOARD = "esp32-ssd1306";
const savesOf = ({ board }) => new Map([[SAVE_LOG_FILE, board.storage.files.get(SAVE_LOG_FILE)]]);

/** Two ids whose search for a bank begins at the same one. */
const bankOf = (id) => crc32(id) % 191;
const TWIN = Array.from({ length: 9999 }, (_, n) => `twin${n}`).find((id) => bankOf(id) === bankOf("one"));

it("each game keeps its own saves, whatever else is built, and through a backup", async () => {
  const parent = scratchFolder();
  const [one, twin] = ["one", TWIN].map((id) => writeGame(id, { "index.ts": counter() }, parent));
  let handheld = (await play(BOARD, { games: one, start: "one" })).tap("up up up menu");
  handheld = await play(BOARD, { games: twin, start: TWIN, files: savesOf(handheld) });
  expect(handheld.shows("Count 0")).toBe(true);
  handheld = await play(BOARD, { start: "classic", files: savesOf(handheld.tap("up menu")) });

  const backup = encodeBackup(liveRecords(savesOf(handheld.tap("menu")).get(SAVE_LOG_FILE)));
  const files = new Map([[SAVE_LOG_FILE, encodeLog(decodeBackup(backup, "backup"), 8160)]]);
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
  handheld.tap("up up up up up ok").do("wait 5000").tap("ok up menu");
  expect(handheld.boot().shows("Count 1")).toBe(true);
  handheld = await play(BOARD, { games: atVersion(1), start: "one", files: savesOf(handheld) });
  expect(handheld.shows("Count 0")).toBe(true);
  // The score of 2.5 was kept as a whole number.
  expect(handheld.tap("menu up down down ok").shows("1 AAA")).toBe(true);
});

it("two games with one id are refused, and so are folders that hold none", async () => {
  const [lower, upper] = ["snake", "Snake"].map((id) => writeGame(id, { "index.ts": counter() }));
  const refusal = (games) => (async () => build(BOARD, { games }))();
  await expect(refusal(`${lower},${upper}`)).rejects.toThrow(
    `${lower} and ${upper} both have the id "snake"`,
  );
  await expect(refusal(writeGame("link", { "index.ts": "" }))).rejects.toThrow("a built-in game has that id");
  await expect(refusal(writeGame("empty", {}))).rejects.toThrow("has no index.ts");
  await expect(refusal("tetris,./nowhere")).rejects.toThrow("./nowhere, which does not exist");
});
