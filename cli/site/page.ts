// The files of a site: the page of `play`, bundled with the simulator in it.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import type { Catalogue } from "../../toolchain/formats/site.ts";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";

/** All but index.html lies in this folder, under names that change with the content, so that no cache mixes two versions. */
export const ASSETS = "arcade";
/** By this a later `site` knows that it may replace the page. */
export const GENERATOR = '<meta name="generator" content="espruino-arcade" />';

/** The simulator runs the board's files with `eval`. The page may reach no other server. */
const POLICY =
  "default-src 'self'; script-src 'self' 'unsafe-eval'; img-src 'self' data: blob:; base-uri 'none'; form-action 'none'";

const web = (name: string): string => join(PACKAGE_ROOT, "web", name);

/** Ours, and that of each package that has code in the bundle. */
function licencesOf(inputs: string[]): string {
  const packages = inputs.flatMap((input) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []);
  const texts = [PACKAGE_ROOT, ...new Set(packages)].flatMap((folder) => {
    const { name } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as { name: string };
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    return files.map((file) => `${name}\n\n${readFileSync(join(folder, file), "utf8")}`);
  });
  return texts.join("\n\n");
}

/** By path from the site's folder. */
export async function pageFiles(catalogue: Catalogue): Promise<Map<string, Uint8Array | string>> {
  const { outputFiles, metafile } = await build({
    entryPoints: { page: web("site/main.ts"), style: web("site/site.css") },
    outdir: ASSETS,
    entryNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: "es2022",
    loader: { ".html": "text" },
    define: { SITE_CATALOGUE: JSON.stringify(catalogue) },
    write: false,
    metafile: true,
    tsconfigRaw: {},
  });
  const files = new Map<string, Uint8Array | string>(
    outputFiles.map(({ path, contents }) => [`${ASSETS}/${basename(path)}`, contents]),
  );
  const pathOf = (entry: string): string | undefined =>
    [...files.keys()].find((path) => path.startsWith(`${ASSETS}/${entry}-`));
  const html = readFileSync(web("index.html"), "utf8")
    .replace(
      "<title>",
      `${GENERATOR}\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`,
    )
    .replace('"page.css"', `"${pathOf("style")}"`)
    .replace('src="page.js" defer', `type="module" src="${pathOf("page")}"`)
    .replaceAll("icon.svg", `${ASSETS}/icon.svg`);
  files.set(`${ASSETS}/licences.txt`, licencesOf(Object.keys(metafile.inputs)));
  return files.set(`${ASSETS}/icon.svg`, readFileSync(web("icon.svg"))).set("index.html", html);
}
