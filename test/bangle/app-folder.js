// What `build --app-loader` writes, read as the App Loader reads it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import buildVerb from "../../cli/verbs/build.ts";
import { scratchFolder } from "../support/command.js";

/** `files` is what it uploads, and `owned` the names of all that it erases when the app is removed. */
export async function appFolder(options = {}, out = scratchFolder()) {
  const printing = vi.spyOn(console, "log").mockImplementation(() => {});
  await buildVerb({ board: "banglejs2", appLoader: true, out, ...options }).finally(() =>
    printing.mockRestore(),
  );
  const read = (name) => readFileSync(join(out, name));
  const app = JSON.parse(read("metadata.json"));
  const entries = [...app.storage, ...app.data];
  const contentOf = ({ url, evaluate }) =>
    evaluate ? Buffer.from(eval(`${read(url)}`), "latin1") : read(url);
  return {
    names: readdirSync(out),
    read,
    app,
    files: new Map(entries.filter(({ url }) => url).map((entry) => [entry.name, contentOf(entry)])),
    owned: entries.map(({ name }) => name),
  };
}
