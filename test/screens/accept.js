// `npm run screens`: makes the reference sheets show what the firmware draws now.
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { isCurrent, REFERENCE_FOLDER, referenceOf, writeReference } from "./reference.js";
import { SHEETS, takeScenes } from "./scenes.js";

const report = (verb, path) => console.log(`${verb} ${relative(".", path)}`);

mkdirSync(REFERENCE_FOLDER, { recursive: true });
for (const profile of SHEETS) {
  const path = referenceOf(profile.name);
  const scenes = await takeScenes(profile);
  // The same pixels may pack differently with another version of the PNG library, so such a file is left alone.
  const isKept = await isCurrent(path, scenes);
  if (!isKept) await writeReference(path, scenes);
  report(isKept ? "Unchanged:" : "Wrote", path);
}

const wanted = SHEETS.map(({ name }) => referenceOf(name));
for (const path of readdirSync(REFERENCE_FOLDER).map((file) => join(REFERENCE_FOLDER, file))) {
  if (wanted.includes(path)) continue;
  rmSync(path);
  report("Removed", path);
}
