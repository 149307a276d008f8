import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export interface ServedFile {
  type: string;
  body: Uint8Array;
}

const pathOf = (name: string): string => fileURLToPath(new URL(`../../web/${name}`, import.meta.url));

async function bundle(name: string): Promise<Uint8Array> {
  const { outputFiles } = await build({
    entryPoints: [pathOf(name)],
    bundle: true,
    write: false,
    tsconfigRaw: {},
  });
  return outputFiles[0].contents;
}

/** All that the server serves, by path. */
export async function pageFiles(): Promise<Map<string, ServedFile>> {
  return new Map([
    ["/", { type: "text/html; charset=utf-8", body: await readFile(pathOf("index.html")) }],
    ["/icon.svg", { type: "image/svg+xml", body: await readFile(pathOf("icon.svg")) }],
    ["/page.js", { type: "text/javascript; charset=utf-8", body: await bundle("play.ts") }],
    ["/page.css", { type: "text/css; charset=utf-8", body: await bundle("page.css") }],
  ]);
}
