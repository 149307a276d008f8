// What lets a site work with no network, and go on a phone's home screen.
import { buildSync } from "esbuild";
import sharp from "sharp";
import { digest } from "../../toolchain/compiler/cache.ts";
import type { Offline } from "../../toolchain/formats/site.ts";
import type { SiteFiles } from "./page.ts";

const ICON_SIDES = [192, 512];
const BACKGROUND = "#10131c";

/** By path from the site's folder, in which `folder` lies. */
export async function appFiles(folder: string, icon: Buffer): Promise<SiteFiles> {
  const icons = ICON_SIDES.map((side) => ({
    src: `icon-${side}.png`,
    sizes: `${side}x${side}`,
    type: "image/png",
  }));
  const manifest = {
    name: "Espruino Arcade",
    short_name: "Arcade",
    start_url: "../",
    scope: "../",
    display: "standalone",
    background_color: BACKGROUND,
    theme_color: BACKGROUND,
    icons,
  };
  const files: SiteFiles = new Map([[`${folder}/app.webmanifest`, JSON.stringify(manifest)]]);
  for (const [index, side] of ICON_SIDES.entries())
    files.set(`${folder}/${icons[index].src}`, await sharp(icon).resize(side).png().toBuffer());
  return files;
}

/** The service worker that keeps these files. `script` is one that only this version's page names. */
export function workerOf(source: string, files: SiteFiles, script: string): Uint8Array {
  const offline: Offline = {
    version: digest(...[...files].flatMap(([path, content]) => [path, Buffer.from(content)])),
    paths: [...files.keys()].filter((path) => path !== "index.html"),
    script,
  };
  const define = { OFFLINE: JSON.stringify(offline) };
  return buildSync({
    entryPoints: [source],
    bundle: true,
    minify: true,
    define,
    write: false,
    tsconfigRaw: {},
  }).outputFiles[0].contents;
}
