// `npm run screens`: makes the reference sheets show what the firmware draws now.
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { STOCK_PROFILES } from "../../toolchain/compiler/stock-profiles.ts";
import { isCurrent, REFERENCE_FOLDER, referenceOf, writeReference } from "./reference.js";
import { takeScenes } from "./scenes.js";

const report = (verb, path) => console.log(`${verb} ${relative(".", path)}`);

mkdirSync(REFERENCE_FOLDER, { recursive: true });
for (const profile of STOCK_PROFILES) {
  const path = referenceOf(profile.name);
  const scenes = await takeScenes(profile);
  // The same pixels may pack differently with another version of the PNG library, so such a file is left alone.
  const isKept = await isCurrent(path, scenes);
  if (!isKept) await writeReference(path, scenes);
  report(isKept ? "Unchanged:" : "Wrote", path);
}

const wanted = STOCK_PROFILES.map(({ name }) => referenceOf(name));
for (const path of readdirSync(REFERENCE_FOLDER).map((file) => join(REFERENCE_FOLDER, file))) {
  if (wanted.includes(path)) continue;
  rmSync(path);
  report("Removed", path);
}
