// Measures one of BangleApps' games, read from the checkout that BANGLEAPPS_DIR names.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { minify } from "terser";
import { runOnInterpreter } from "../support/interpreter.js";

const SCREEN = `
  var g = Graphics.createArrayBuffer(176, 176, 16, { msb: true });
  g.flip = g.getWidth;
  function measure(name, operation, happened) {
    E.reverseByte(0);
    operation();
    E.reverseByte(0);
    print("MEASURED " + name + " " + !!happened());
  }`;

export const mean = (counts) => Math.round(counts.reduce((sum, count) => sum + count, 0) / counts.length);

/**
 * Runs `before`, the minified app as `edit` leaves it, then `driver`, which calls
 * `measure(name, operation, happened)`. Returns each name's mean instructions; nothing without BANGLEAPPS_DIR.
 */
export async function measurePeer(appFile, { before, driver, edit = (source) => source }) {
  if (!process.env.BANGLEAPPS_DIR) return {};
  const { code } = await minify(
    edit(readFileSync(join(process.env.BANGLEAPPS_DIR, "apps", appFile), "utf8")),
  );
  const { lines, counts } = await runOnInterpreter(
    [SCREEN, before, code, driver, 'print("DONE");quit()'].join(";\n"),
    new Map(),
    true,
  );
  const measured = lines.filter((line) => line.startsWith("MEASURED")).map((line) => line.split(" "));
  if (!lines.includes("DONE") || measured.some(([, , happened]) => happened !== "true")) {
    throw new Error(`${appFile} did not do what was measured:\n${lines.join("\n")}`);
  }
  const names = new Set(measured.map(([, name]) => name));
  return Object.fromEntries(
    [...names].map((name) => [name, mean(counts.filter((_, index) => measured[index]?.[1] === name))]),
  );
}
