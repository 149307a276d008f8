// The files of a site: the page of `play`, bundled with the simulator in it.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { WORKER_FILE, type Catalogue } from "../../toolchain/formats/site.ts";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";
import { FONT } from "../testing/read-screen.ts";
import { manualFiles } from "./manual.ts";
import { appFiles, workerOf } from "./offline.ts";

/** By path from the site's folder. */
export type SiteFiles = Map<string, Uint8Array | string>;

/** All but the page and its worker lies in this folder. What the page loads is named after its content, so that no cache mixes two versions. */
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

const escaped = (text: string): string => text.replace(/[&<>"$]/g, (char) => `&#${char.charCodeAt(0)};`);

/** `games` names them for the page's first sentence. `fetched` are the files that the catalogue names. */
export async function siteFiles(catalogue: Catalogue, games: string, fetched: SiteFiles): Promise<SiteFiles> {
  const { outputFiles, metafile } = await build({
    entryPoints: { page: web("site/main.ts"), style: web("site/site.css"), manual: web("site/manual.css") },
    outdir: ASSETS,
    entryNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: "es2022",
    loader: { ".html": "text" },
    define: { SITE_CATALOGUE: JSON.stringify(catalogue), SITE_FONT: JSON.stringify(FONT) },
    write: false,
    metafile: true,
    tsconfigRaw: {},
  });
  const bundled = outputFiles.map(({ path, contents }) => [`${ASSETS}/${basename(path)}`, contents] as const);
  const [script, style, manualStyle] = ["page", "style", "manual"].map(
    (entry) => bundled.find(([path]) => path.startsWith(`${ASSETS}/${entry}-`))?.[0] ?? "",
  );
  const [iconPath, icon] = [`${ASSETS}/icon.svg`, readFileSync(web("icon.svg"))];
  const head = [
    GENERATOR,
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    `<link rel="manifest" href="${ASSETS}/app.webmanifest" />`,
    `<link rel="apple-touch-icon" href="${ASSETS}/icon-192.png" />`,
  ];
  const html = readFileSync(web("index.html"), "utf8")
    .replace("<title>", [...head, "<title>"].join("\n    "))
    .replace('"page.css"', `"${style}"`)
    .replace('src="page.js" defer', `type="module" src="${script}"`)
    .replace('id="manual" hidden', `id="manual" href="${ASSETS}/manual/docs/playing.html"`)
    .replaceAll("icon.svg", iconPath)
    .replace(/(?<=<b id="games">)[^<]*/, escaped(games));
  const files: SiteFiles = new Map([
    // The page is written first, so that the folder is known to be ours even if that is cut short.
    ["index.html", html],
    ...bundled,
    ...fetched,
    ...manualFiles(`${ASSETS}/manual`, manualStyle, iconPath),
    ...(await appFiles(ASSETS, icon)),
    [iconPath, icon],
    [`${ASSETS}/licences.txt`, licencesOf(Object.keys(metafile.inputs))],
  ]);
  return files.set(WORKER_FILE, workerOf(web("site/worker.ts"), files, script));
}
