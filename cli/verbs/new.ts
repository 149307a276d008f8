import { existsSync, mkdirSync, readdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { idOf } from "../../toolchain/compiler/read/game-list.ts";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";
import { fileError, UserError } from "../../toolchain/user-error.ts";
import { copyOf, findOriginal } from "../originals.ts";

const isOutside = (path: string): boolean => path.startsWith("..") || isAbsolute(path);

/** The way to the package is relative if that lies in the same project, so that the project can be moved. */
function packagePath(folder: string): string {
  const path = isOutside(relative("", PACKAGE_ROOT))
    ? resolve(PACKAGE_ROOT)
    : relative(realpathSync(folder), PACKAGE_ROOT);
  return path.split(sep).join("/");
}

function configFiles(home: string): Record<string, string> {
  const path = (file: string): string => JSON.stringify(`${home}/${file}`);
  return {
    "tsconfig.json": `{
  "extends": ${path("firmware/tsconfig.json")},
  "files": [
    ${["firmware/espruino.d.ts", "src/platform/hardware.d.ts", "src/platform/pictures.d.ts"].map(path).join(",\n    ")}
  ],
  "include": ["."],
  "exclude": ["node_modules", "**/*.test.ts"]
}
`,
    "vitest.config.js": `import { resolve } from "node:path";

const helper = resolve(import.meta.dirname, ${path("cli/testing/entry.js")});

export default { resolve: { alias: { "espruino-arcade/test": helper } } };
`,
  };
}

export default async function newGame(folder: string, { from }: { from?: string } = {}): Promise<void> {
  const id = idOf(folder || " ", "Choose another, such as snake or space-race");
  const original = findOriginal(from);
  try {
    // A new repository's own files are in nobody's way.
    if (existsSync(folder) && readdirSync(folder).some((name) => !name.startsWith(".")))
      throw new UserError(
        `${folder} already has files in it, and nothing was written. Choose another name, or move it away.`,
      );
    mkdirSync(folder, { recursive: true });
    const home = packagePath(folder);
    for (const [name, content] of Object.entries({ ...copyOf(original, id, home), ...configFiles(home) })) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content, { flag: "wx" });
    }
  } catch (error) {
    throw fileError("write", folder, error);
  }
  const path = /^\.|[/\\]/.test(folder) ? folder : `./${folder}`;
  const argument = /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
  console.log(`Wrote a game in ${join(folder, "index.ts")}. Play it, and see each edit at once:`);
  console.log(`  espruino-arcade play --games ${argument} --start ${id} --watch`);
}
