// Loading TypeScript through tsx costs each command most of a second, so a quick run compiles the command once.
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";

/** Each module goes on finding its files from where its source is. */
const keepPlaces = {
  name: "keep places",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll("import.meta.url", JSON.stringify(pathToFileURL(path))),
      loader: "ts",
    })),
};

export default async function setup() {
  const folder = mkdtempSync(join(tmpdir(), "arcade-command-"));
  symlinkSync(join(PACKAGE_ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  await build({
    entryPoints: [join(PACKAGE_ROOT, "cli", "main.ts")],
    outdir: folder,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    packages: "external",
    plugins: [keepPlaces],
  });
  process.env.ARCADE_BUNDLED_COMMAND = join(folder, "main.mjs");
  return () => rmSync(folder, { recursive: true });
}
