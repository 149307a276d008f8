// A site in a sub-folder of a static host, and a visit to it.
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { afterAll, beforeAll, expect } from "vitest";
import { command } from "../support/command.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const SUB_FOLDER = "/some/where/";

/** Lasts for a file of tests. `served` gathers each file that is asked for, and `isDown` cuts the network. */
export function hostSite(...options) {
  const site = { folder: mkdtempSync(join(tmpdir(), "arcade-site-")), served: [] };
  const server = createServer(({ url }, response) => {
    if (site.isDown) return response.destroy();
    const path = join(site.folder, url.slice(SUB_FOLDER.length) || "index.html");
    if (!url.startsWith(SUB_FOLDER) || !existsSync(path)) return response.writeHead(404).end();
    site.served.push(path);
    response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "text/plain" }).end(readFileSync(path));
  });
  beforeAll(async () => {
    expect(await command(["site", "--out", site.folder, ...options])).toMatchObject({
      status: 0,
      stderr: "",
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    site.address = `http://127.0.0.1:${server.address().port}${SUB_FOLDER}`;
  }, 600_000);
  afterAll(() => {
    server.close().closeAllConnections();
    rmSync(site.folder, { recursive: true });
  });
  return site;
}

/** The boards of the tests' site: one of each kind. Several files share its builds through the cache. */
export const SITE_BOARDS = "esp32-ili9341,pico-ssd1306,cyd,pixljs,banglejs2";
