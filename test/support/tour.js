// The scripted play that the simulator and the real interpreter must agree on.
import { PICTURE_FILE } from "../../toolchain/formats/image.ts";
import { chooseFormat, encode } from "../../toolchain/formats/picture.ts";
import { screenOf } from "../../firmware/boards/displays.ts";
import { build, Handheld } from "./handheld.js";
import { GAMES, randomInput } from "./random-input.js";
import { findText } from "./read-screen.js";
import { storageOf } from "./releases.js";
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

/** From the Start menu. */
export const openGame = (handheld, game) => handheld.choose(game);

const PIXL_SETS = { silver: "classic,silver", numbers: "slide", picture: "slide", link: "link" };

/** Our games on this board: all six, or on Pixl.js those that fit beside this one. */
export const gamesWith = (board, game) =>
  board === "pixljs" && game in PIXL_SETS ? { games: PIXL_SETS[game] } : {};

/** Chooses Play or Resume, if the game has opened on a menu. */
export function startPlaying(handheld) {
  const row = findText(handheld.picture(), "Play") ?? findText(handheld.picture(), "Resume");
  if (!row) return handheld;
  // The wait keeps a touch from being the second half of a double tap.
  return handheld.do(handheld.build.profile.touch ? `wait 400, touch ${row.x} ${row.y + 4}` : "tap ok");
}

/** The Linux build's Storage cannot hold a long tape beside all the games of a large touch screen. */
async function buildForTour(board, game) {
  const built = await build(board, gamesWith(board, game));
  if (built.profile.touch !== "xpt2046") return built;
  return build(board, { games: game === "link" ? "classic,link" : "tetris,slide" });
}

export async function tour(board, game) {
  const built = await buildForTour(board, game);
  const handheld = new Handheld(built, {
    recorded: true,
    files: stripedPicture(built.profile),
  });
  const random = seeded(GAMES.indexOf(game) + 1);
  for (let input = 0; input < INPUTS; input++) {
    if (input % INPUTS_BETWEEN_BOOTS === 0) startPlaying(openGame(input ? handheld.boot() : handheld, game));
    // There a watch's button would leave for the clock, which the real interpreter does not have.
    else if (built.profile.chip === "BANGLEJS2" && handheld.shows("Espruino Arcade"))
      startPlaying(openGame(handheld, game));
    randomInput(handheld, random);
  }
  return handheld;
}

/** With every game's saves kept, pauses this game until the log has rolled over. */
export async function rollOver(board, game) {
  const built = await build(board, gamesWith(board, game));
  const handheld = new Handheld(built, { recorded: true, files: storageOf("ddbada4") });
  const { storage } = handheld.board;
  const hasRolledOver = () => storage.pagesErased || storage.files.has("arcade.log.1");
  openGame(handheld, game);
  while (!hasRolledOver()) handheld.tap("ok left menu");
  return handheld;
}
