// Plays a scenario, and gives the middle of its tries.
import { Chip, CHIP_BOARDS, OTHER_CHIP_BOARDS } from "./chip.js";
import { choose, click, open, pause, QUIET_MS, usesTouch } from "./player.js";
import { fullLog } from "./positions.js";
import { Simulated } from "./simulated.js";

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const msOf = (work) => sum(work.map(({ start, end }) => end - start));

/** Gives `use` a booted handheld, on the chip if there is one for the board, and switches it off afterwards. */
export function withHandheld(build, options, use) {
  if (![...CHIP_BOARDS, ...OTHER_CHIP_BOARDS].includes(build.profile.name))
    return use(new Simulated(build, options).meterBus());
  const chip = new Chip(build, options);
  try {
    const result = use(chip.boot());
    if (chip.exceptions.length) throw new Error(`${build.profile.name} threw: ${chip.exceptions.join("; ")}`);
    return result;
  } finally {
    chip.powerOff();
  }
}

function act(handheld, { row, pauses, button, touch }, attempt) {
  const inTurn = (choices) => [choices].flat().at(attempt % [choices].flat().length);
  if (row) choose(handheld, row);
  else if (pauses) pause(handheld);
  else if (usesTouch(handheld)) handheld.do(inTurn(touch));
  else click(handheld, inTurn(button));
}

function tryOnce(handheld, scenario, attempt) {
  scenario.before?.(handheld);
  handheld.takeProfile?.();
  const [workBefore, burstsBefore] = [handheld.work.length, handheld.bursts.length];
  const firstStep = handheld.tape?.length;
  act(handheld, scenario, attempt);
  handheld.rest(scenario.quietMs ?? QUIET_MS);
  const bursts = handheld.bursts.slice(burstsBefore);
  if (!bursts.length || scenario.then?.(handheld) === false)
    throw new Error(`"${scenario.name}" did not happen on ${handheld.build.profile.name}.`);
  const work = handheld.work.slice(workBefore);
  return {
    ms: msOf(work),
    // Music goes on for ever, so the notes that follow the last other work are no part of a press.
    msToRest: msOf(work.slice(0, work.findLastIndex(({ isNote }) => !isNote) + 1)),
    busBytes: sum(bursts.map(({ size }) => size)),
    transactions: sum(bursts.map(({ transactions = 0 }) => transactions)),
    profile: handheld.takeProfile?.() ?? [],
    steps: [firstStep, handheld.tape?.length],
    memory: handheld.memory?.(),
  };
}

function tryFromBoot(build, scenario, seed, count, host) {
  const saves = scenario.saves?.(build) ?? {};
  return host(
    build,
    { seed, ...(scenario.logIsFull ? { files: fullLog(saves, build) } : { saves }) },
    (handheld) => {
      if (scenario.game) open(handheld, scenario.game);
      scenario.prepare?.(handheld);
      return Array.from({ length: count }, (_, attempt) => {
        if (attempt) scenario.after?.(handheld);
        return tryOnce(handheld, scenario, attempt);
      });
    },
  );
}

export const suits = (scenario, profile) => !profile.touch || !scenario.button || !!scenario.touch;

/** Every try of the scenario. `host` is like `withHandheld`. */
export const triesOf = (build, scenario, host = withHandheld) =>
  scenario.reboots
    ? Array.from({ length: scenario.tries }, (_, boot) =>
        tryFromBoot(build, scenario, boot + 1, 1, host),
      ).flat()
    : tryFromBoot(build, scenario, 1, scenario.tries, host);

/** On a chip, `ms` is the CPU's time. In the simulator it is the bus's, and there is no memory or profile. */
export function measure(build, scenario) {
  const tries = triesOf(build, scenario);
  const middle = (key) => median(tries.map((one) => one[key]));
  const least = (key) => Math.min(...tries.map(({ memory }) => memory[key]));
  return {
    ms: middle("msToRest"),
    busBytes: middle("busBytes"),
    ...(!tries[0].memory && { transactions: middle("transactions") }),
    ...(tries[0].memory && {
      freeBlocks: least("freeBlocks"),
      stackBytes: least("stackBytes"),
      profile: tries.flatMap(({ profile }) => profile),
    }),
  };
}
