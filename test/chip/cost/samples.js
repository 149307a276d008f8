// Plays the same things on a chip and in the simulator. A sample is `{ name, ms, work }`: the chip's time, and what the simulator counted.
import { join } from "node:path";
import { ITEMS } from "../../../sim/cost/work.ts";
import { BOXES, BRICKS, SNAKE } from "../../own/games.js";
import { build } from "../../support/builds.js";
import { gamesWith } from "../../support/tour.js";
import { sum, triesOf, withHandheld } from "../measure.js";
import { QUIET_MS, tap } from "../player.js";
import { SCENARIOS } from "../scenarios.js";
import { Simulated } from "../simulated.js";

const byItem = (countOf) => Object.fromEntries(ITEMS.map((item) => [item, countOf(item)]));
const mean = (numbers) => sum(numbers) / numbers.length;

/** Its profile is the work since the last one. */
class Counted extends Simulated {
  #before = {};

  takeProfile() {
    const before = this.#before;
    const now = (this.#before = { ...this.cost.work });
    return byItem((item) => now[item] - (before[item] ?? 0));
  }

  meterBus() {
    this.board.onBus = ({ length }) => this.bursts.push({ size: length });
    return this;
  }
}

const withCounted = (built, options, use) => use(new Counted(built, { ...options, costed: true }).meterBus());

/** A row of the benchmark. The two may be dealt other pieces, so it takes the mean of the tries. */
const row = (key) => async (board) => {
  const scenario = SCENARIOS[key];
  const built = await build(board, gamesWith(board, scenario.game ?? "classic"));
  const counted = triesOf(built, scenario, withCounted);
  const ms = mean(triesOf(built, scenario).map((each) => each.ms));
  return [
    { name: scenario.name, ms, work: byItem((item) => mean(counted.map(({ profile }) => profile[item]))) },
  ];
};

/** `play` is a generator, which works a handheld that has booted into the game, and yields a name after each sample. */
const played = (options, play) => async (board) => {
  const built = await build(board, options);
  // A game that runs by itself never rests for long.
  const boot = { bootQuietMs: 1 };
  const laps = (take) => (handheld) => {
    take(handheld.advance(3000));
    return Array.from(play(handheld), (name) => ({ name, ...take(handheld) }));
  };
  const times = withHandheld(
    built,
    boot,
    laps((chip) => ({ ms: sum(chip.work.splice(0).map(({ start, end }) => end - start)) })),
  );
  const counts = withCounted(
    built,
    boot,
    laps((counted) => ({ work: counted.takeProfile() })),
  );
  return times.map((sample, at) => ({ ...sample, ...counts[at] }));
};

const own = (folder, set) => ({ games: folder, start: folder, set });

function* drills(handheld) {
  for (let number = 1; !handheld.shows("Done"); number++) {
    tap(handheld, "down", QUIET_MS);
    yield `Drill ${number}`;
  }
}

/** Presses each of the buttons in turn, and lets so many milliseconds pass from each press to the next. */
const pressing = (name, buttons, ms) =>
  function* (handheld) {
    for (const button of buttons.split(" ")) {
      const end = handheld.now + ms;
      handheld.setButton(button, true).advance(100).setButton(button, false);
      handheld.advance(end - handheld.now);
    }
    yield name;
  };

const ourGame = (game, play) => (board) => played({ ...gamesWith(board, game), start: game }, play)(board);

/** The prices are fitted to these. */
export const FITTED_TO = [
  played(own(join(import.meta.dirname, "drills")), drills),
  ...["move", "drop", "clear", "menu", "start-menu", "pause", "resume", "roll-over", "numbers"].map(row),
];

/** The fit sees none of these games. */
export const HELD_OUT = {
  link: [row("link-resume"), row("link-start")],
  picture: [row("picture")],
  classic: [
    row("open"),
    ourGame(
      "classic",
      pressing("Classic: 6 s of play", "left up left right down up right left down right", 600),
    ),
  ],
  bricks: [
    played(own(BRICKS, ["deal=7"]), pressing("Bricks: 3 s of play", "up left right left right right", 500)),
  ],
  boxes: [
    played(
      own(BOXES, ["level=1"]),
      pressing("Boxes: six steps and an undo", "right right left right down right ok", 500),
    ),
  ],
  snake: [
    played(own(SNAKE, ["deal=7", "speed=slow"]), pressing("Snake: 3 s of play", "up left down right", 750)),
  ],
};

export async function samplesOf(plays, board) {
  const samples = [];
  for (const play of plays) samples.push(...(await play(board)));
  return samples;
}
