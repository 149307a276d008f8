// The play by which RAM is judged on the real interpreter.
import { everyGameSaved, fullLog, hasRolledOver } from "../chip/positions.js";
import { build, Handheld } from "./handheld.js";
import { replayAlike } from "./replay.js";
import { gamesWith, openGame, tour } from "./tour.js";

export const ESP32_BOARDS = [
  "esp32-ili9341",
  "esp32-ssd1306",
  "cyd",
  "cyd-st7789",
  "esp32c3-ssd1306",
  "esp32s3-st7789",
  "240x320",
  "160x128",
  "64x128",
];

/** Every game's saves, in a log that has no room for one more record. */
async function withFullLog(board, game) {
  const built = await build(board, gamesWith(board, game));
  return new Handheld(built, { recorded: true, files: fullLog(everyGameSaved(built), built) });
}

/** In play, with a full log: the next pause saves, and so rolls the log over. */
export async function beforeRollOver(board, game) {
  return openGame(await withFullLog(board, game), game)
    .do("wait 400")
    .choose("Resume")
    .do("wait 700");
}

/** The pause button of a touch screen is in its top right corner. */
export const pause = (handheld) =>
  handheld.do(`${handheld.build.profile.touch ? "touch 310 10" : "tap menu"}, wait 100`);

/** Random input through a game and its menus, and a roll-over in that game. */
export async function hardestPlay(board, game) {
  const rolling = await beforeRollOver(board, game);
  const { files } = rolling.board.storage;
  if (hasRolledOver(files) || (pause(rolling) && !hasRolledOver(files)))
    throw new Error(`${game} on ${board} did not roll its saves over`);
  return [await tour(board, game), rolling];
}

/** Throws unless each play gives the simulator's bus bytes and saves in so many blocks. */
export async function playWithin(plays, freeBlocks) {
  for (const handheld of plays) {
    const { errorFlags } = await replayAlike(handheld, { freeBlocks });
    if (errorFlags.includes("MEMORY")) throw new Error(`${freeBlocks} blocks ran out`);
  }
}
