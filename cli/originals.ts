// The games that `new` starts from: the template, and each folder of examples/.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { titleOf } from "../toolchain/compiler/read/game-list.ts";
import { PACKAGE_ROOT } from "../toolchain/paths.ts";
import { UserError } from "../toolchain/user-error.ts";

interface Original {
  id: string;
  folder: string;
}

const TEMPLATE: Original = { id: "snake", folder: join(PACKAGE_ROOT, "cli", "template") };
const EXAMPLES = join(PACKAGE_ROOT, "examples");
const TEXT_FILE = /\.(ts|js|md)$/;
/** Playing or testing an example where it lies may have left such files. */
const LEFT_OVER = /(^|[/\\])(\.|node_modules|out([/\\]|$))/;

export function findOriginal(example: string | undefined): Original {
  if (example === undefined) return TEMPLATE;
  const ids = readdirSync(EXAMPLES).filter((name) => existsSync(join(EXAMPLES, name, "index.ts")));
  const id = example.toLowerCase();
  if (!ids.includes(id))
    throw new UserError(`--from has no example ${JSON.stringify(example)}. Choose one of ${ids.join(", ")}.`);
  return { id, folder: join(EXAMPLES, id) };
}

/** Its files by name, for a game with this id. `home` is the way from that game's folder to the package. */
export function copyOf(original: Original, id: string, home: string): Record<string, string | Buffer> {
  const pathOf = (name: string): string => join(original.folder, name);
  const [, title = titleOf(original.id)] = /^# (.+)/.exec(readFileSync(pathOf("README.md"), "utf8")) ?? [];
  const renamed = (text: string): string =>
    text
      .replace(`# ${title}\n`, `# ${titleOf(id)}\n`)
      .replaceAll(`title: "${title}"`, `title: "${titleOf(id)}"`)
      .replaceAll(`--start ${original.id}`, `--start ${id}`)
      .replaceAll(/\((?:DOCS|\.\.\/\.\.\/docs)(.*?)\)/g, (_, page) => `(<${home}/docs${page}>)`);
  return Object.fromEntries(
    readdirSync(original.folder, { recursive: true, encoding: "utf8" })
      .filter((name) => !LEFT_OVER.test(name) && statSync(pathOf(name)).isFile())
      .map((name) => {
        const data = readFileSync(pathOf(name));
        return [name, TEXT_FILE.test(name) ? renamed(data.toString()) : data];
      }),
  );
}
