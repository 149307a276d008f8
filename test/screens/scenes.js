// Visits each kind of screen, as a player would.
import { STOCK_PROFILES } from "../../toolchain/profiles/stock.ts";
import { play } from "../support/handheld.js";
import { GAMES } from "../support/random-input.js";
import { seeded } from "../support/seeded.js";
import { OTHER_SIZES } from "../support/set-ups.js";
import { nearlyOver, tetrisSaves } from "../support/tetris.js";
import { gamesWith, openGame, startPlaying, stripedPicture } from "../support/tour.js";

/** The other stock boards draw the same pixels as one of these. */
const SAME_AS_ANOTHER = ["cyd-st7789", "esp32c3-ssd1306", "esp32-ssd1306"];
export const SHEETS = [
  ...STOCK_PROFILES.filter(({ name }) => !SAME_AS_ANOTHER.includes(name)),
  ...OTHER_SIZES,
];

const INPUTS_IN_PLAY = 12;
const BUTTONS = ["left", "right", "up", "down", "ok"];

async function inPlay(profile, game) {
  const handheld = await play(profile.name, {
    files: stripedPicture(profile),
    ...gamesWith(profile.name, game),
  });
  startPlaying(openGame(handheld, game)).advance(1000);
  const random = seeded(GAMES.indexOf(game) + 1);
  for (let input = 0; input < INPUTS_IN_PLAY; input++) {
    if (profile.touch) touchTheMiddle(handheld, random);
    else handheld.do(`tap ${BUTTONS[random(BUTTONS.length)]}, wait 200`);
  }
  return handheld.picture();
}

/** The edges are left alone, because a touch there may pause the game. */
function touchTheMiddle(handheld, random) {
  const { width, height } = handheld.picture();
  const within = (size) => (size >> 2) + random(size >> 1);
  handheld.do(`touch ${within(width)} ${within(height)}, wait 400`);
}

/** Modern's ending, the keypad for initials, the puzzle's records, and Modern's further modes. */
async function laterScenes(profile) {
  const { name } = profile;
  const lost = { well: Array(20).fill("....##...."), piece: "O", row: -2, column: 4, score: 123456 };
  const ended = startPlaying(
    openGame(await play(name, { saves: tetrisSaves("modern", lost) }), "modern"),
  ).advance(5000);
  const card = ended.picture();
  const table = {
    scores: [4800, 4500, 3990, 2000, 17],
    initials: "ABCWWWZOEAL A.B",
    best: [52, 61],
    least: [52, 61],
  };
  const records = openGame(
    await play(name, { saves: { "numbers.table5": table }, ...gamesWith(name, "numbers") }),
    "numbers",
  );
  const inMode = async (mode) =>
    startPlaying(openGame(await play(name, { saves: { "modern.settings": [mode] } }), "modern"))
      .advance(2000)
      .picture();
  return {
    card,
    initials: ended.choose("Sign").picture(),
    records: records.choose("Records").picture(),
    ultra: await inMode(2),
    dig: await inMode(3),
  };
}

/** A picture of each scene, by its name. */
export async function takeScenes(profile) {
  const withSavedGame = () => play(profile.name, { saves: tetrisSaves("classic", nearlyOver(300)) });
  const scenes = {
    "Start menu": (await play(profile.name)).picture(),
    options: openGame(await play(profile.name), "modern").picture(),
    paused: openGame(await withSavedGame(), "classic").picture(),
    question: openGame(await withSavedGame(), "classic")
      .choose("New game")
      .picture(),
    controls: openGame(await withSavedGame(), "classic")
      .choose("Controls")
      .picture(),
    ending: startPlaying(openGame(await withSavedGame(), "classic"))
      .advance(3300)
      .picture(),
  };
  Object.assign(scenes, await laterScenes(profile));
  for (const game of GAMES) scenes[`${game} in play`] = await inPlay(profile, game);
  return scenes;
}
