// npm run -s bench -- [--json] [tetris|slide|link|esp32]. docs/performance.md has the method.
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { ESPRUINO_BIN } from "../support/interpreter.js";

const SUITES = ["tetris", "slide", "link", "esp32"];

function printTable(results) {
  const thousands = (count) => (count === null ? "" : Math.round(count / 1000).toLocaleString("en"));
  const row = (name, ...cells) =>
    console.log(name.padEnd(26) + cells.map((cell) => String(cell).padStart(12)).join(""));
  row("Thousands of instructions", "ours", "peer", "times fewer", "bus bytes");
  for (const [name, { ours, peer, busBytes = "" }] of Object.entries(results)) {
    row(name, thousands(ours), thousands(peer), peer ? (peer / ours).toFixed(1) : "", busBytes);
  }
}

async function main() {
  const { values, positionals } = parseArgs({
    options: { json: { type: "boolean" } },
    allowPositionals: true,
  });
  const unknown = positionals.find((name) => !SUITES.includes(name));
  if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from ${SUITES.join(", ")}.`);
  if (!existsSync(ESPRUINO_BIN ?? ""))
    throw new Error("The benchmark did not run. Set ESPRUINO_BIN to a Linux build of Espruino.");
  if (!process.env.BANGLEAPPS_DIR) console.error("The peers were not measured: BANGLEAPPS_DIR is not set.");

  const results = {};
  for (const name of positionals.length ? positionals : SUITES) {
    Object.assign(results, await (await import(`./${name}.js`)).default());
  }
  if (values.json) console.log(JSON.stringify(results, null, 2));
  else printTable(results);
}

await main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
