// The scripted play that the simulator and the real interpreter must agree on.
import { readFileSync } from "node:fs";
import { PICTURE_FILE, SAVE_LOG_FILE } from "../../toolchain/formats/image.ts";
import { chooseFormat, encode } from "../../toolchain/formats/picture.ts";
import { encodeLog, liveRecords } from "../../toolchain/formats/save-log.ts";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { screenOf } from "../../firmware/boards/displays.ts";
import { build, Handheld } from "./handheld.js";
import { GAMES, randomInput } from "./random-input.js";
import { findText } from "./read-screen.js";
import { seeded } from "./seeded.js";

/** With six games, over 2,000 for each board. */
const INPUTS = 350;
const INPUTS_BETWEEN_BOOTS = 120;

/** Storage with a puzzle picture. It is made by arithmetic, so that it does not depend on an image library's version. */
export function stripedPicture(profile) {
  const format = chooseFormat(screenOf(profile), 0);
  const palette = format.bits > 1 ? Array.from({ length: 1 << format.bits }, (_, n) => n * 4099) : [];
  const pixels = Array.from(
    { length: format.width * format.height },
    (_, n) => (n % 23) % (1 << format.bits),
  );
  return new Map([[PICTURE_FILE, encode(format, { palette, pixels })]]);
}

/** From the Start menu, which shows its first row selected. */
export function openGame(handheld, game) {
  if (!handheld.build.profile.touch) return handheld.tap(`${"down ".repeat(GAMES.indexOf(game))}ok`);
  const { x, y } = findText(handheld.picture(), game[0].toUpperCase() + game.slice(1));
  return handheld.do(`touch ${x} ${y + 4}`);
}

/** Chooses Play or Resume, if the game has opened on a menu. */
export function startPlaying(handheld) {
  const row = findText(handheld.picture(), "Play") ?? findText(handheld.picture(), "Resume");
  if (!row) return handheld;
  // The wait keeps a touch from being the second half of a double tap.
  return handheld.do(handheld.build.profile.touch ? `wait 400, touch ${row.x} ${row.y + 4}` : "tap ok");
}

export async function tour(board, game) {
  const built = await build(board);
  const handheld = new Handheld(built, {
    recorded: true,
    files: stripedPicture(built.profile),
  });
  const random = seeded(GAMES.indexOf(game) + 1);
  for (let input = 0; input < INPUTS; input++) {
    if (input % INPUTS_BETWEEN_BOOTS === 0) startPlaying(openGame(input ? handheld.boot() : handheld, game));
    randomInput(handheld, random);
  }
  return handheld;
}

/** With every game's saves kept, pauses this game until the log has rolled over. */
export async function rollOver(board, game) {
  const built = await build(board);
  const { files } = JSON.parse(readFileSync(new URL("../fixtures/storage-v1.json", import.meta.url)));
  const records = liveRecords(Buffer.from(files[SAVE_LOG_FILE], "base64"));
  const handheld = new Handheld(built, {
    recorded: true,
    files: new Map([[SAVE_LOG_FILE, encodeLog(records, CHIPS[built.profile.chip].saveLogBytes)]]),
  });
  const used = () => handheld.board.storage.files.get(SAVE_LOG_FILE).findLastIndex((byte) => byte !== 0xff);
  openGame(handheld, game);
  for (let before = 0; used() >= before; handheld.tap("ok left menu")) before = used();
  return handheld;
}
