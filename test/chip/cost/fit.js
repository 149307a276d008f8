// npm run fit:cost. Fits the simulator's model of time to the emulated boards, writes its prices, and prints its errors.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { GIVEN } from "../../../sim/cost/prices.ts";
import { ITEMS } from "../../../sim/cost/work.ts";
import { PACKAGE_ROOT } from "../../../toolchain/paths.ts";
import { loadProfile } from "../../../toolchain/profiles/load.ts";
import { CHIP_BOARDS } from "../chip.js";
import { median, sum } from "../measure.js";
import { checkNeeds } from "../needs.js";
import { fitWeights } from "./least-squares.js";
import { FITTED_TO, HELD_OUT, samplesOf } from "./samples.js";

const FILE = join(PACKAGE_ROOT, "sim", "cost", "fitted.ts");

const timeOf = (work, prices) =>
  sum(Object.entries(prices).map(([item, price]) => work[item] * price)) / 1000;

/** The microseconds for each item that make the samples' errors least, as shares of their times. */
function fitPrices(samples, given) {
  const items = ITEMS.filter((item) => !(item in given));
  const weights = fitWeights(
    items.map((item) => samples.map(({ work, ms }) => work[item] / (ms * 1000))),
    samples.map(({ work, ms }) => 1 - timeOf(work, given) / ms),
  );
  return Object.fromEntries(
    items.map((item, at) => [item, Number(weights[at].toPrecision(3))]).filter(([, price]) => price),
  );
}

function printErrors(title, samples, prices) {
  console.log(`\n${title.padEnd(44)}    chip   model   error`);
  const errors = samples.map(({ name, ms, work }) => {
    const modelled = timeOf(work, prices);
    const error = Math.round(100 * (modelled / ms - 1));
    const cells = [ms.toFixed(1), modelled.toFixed(1), `${error}%`];
    console.log(name.padEnd(44) + cells.map((cell) => cell.padStart(8)).join(""));
    return Math.abs(error);
  });
  console.log(`The median error is ${median(errors)}%, and the worst ${Math.max(...errors)}%.`);
}

checkNeeds(CHIP_BOARDS);
const fitted = {};
for (const [chip, given] of Object.entries(GIVEN)) {
  const samples = new Map();
  for (const board of CHIP_BOARDS.filter((name) => loadProfile(name).chip === chip))
    samples.set(board, await samplesOf(FITTED_TO, board));
  fitted[chip] = fitPrices([...samples.values()].flat(), given);
  const prices = { ...fitted[chip], ...given };
  for (const [board, own] of samples) {
    printErrors(`${board}, fitted`, own, prices);
    printErrors(`${board}, held out`, await samplesOf(Object.values(HELD_OUT).flat(), board), prices);
  }
}
const source = `// Microseconds. \`npm run fit:cost\` writes this file.\nexport const FITTED = ${JSON.stringify(fitted)};`;
writeFileSync(FILE, await format(source, { ...(await resolveConfig(FILE)), filepath: FILE }));
