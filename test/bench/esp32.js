// The rows of bench:chip on the colour ESP32, in the interpreter's instructions.
import { median, sum, triesOf } from "../chip/measure.js";
import { SCENARIOS } from "../chip/scenarios.js";
import { Simulated } from "../chip/simulated.js";
import { build } from "../support/handheld.js";
import { countInstructions } from "../support/replay.js";

const BOARD = "esp32-ili9341";
/** ONLY_EFFECTS of src/platform/sound.ts. The notes of music could not be told from a press's own work. */
const NO_MUSIC = { soundLevel: 2 };

async function count(scenario) {
  // The interpreter that counts may read Storage into RAM, so few games are installed.
  const built = await build(BOARD, { games: scenario.game ?? "tetris" });
  const saves = (of) => ({ ...scenario.saves?.(of), ...NO_MUSIC });
  let handheld;
  const tries = triesOf(
    built,
    { ...scenario, saves, ...(scenario.reboots && { tries: 1 }) },
    (_, options, use) => use((handheld = new Simulated(built, { ...options, recorded: true }).meterBus())),
  );
  const costs = await countInstructions(handheld);
  return {
    ours: median(tries.map(({ steps }) => sum(costs.slice(...steps).flat()))),
    peer: null,
    busBytes: median(tries.map(({ busBytes }) => busBytes)),
  };
}

export default async function benchEsp32() {
  const results = {};
  for (const [key, scenario] of Object.entries(SCENARIOS)) results[`esp32.${key}`] = await count(scenario);
  return results;
}
