// The formats, the flasher and the simulator must also run in a web page, which has none of Node's modules or globals.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { expect, it } from "vitest";
import { nodeRealm } from "../../cli/node-realm.ts";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";
import { FakeBoard } from "../flasher/fake-board.js";
import { byName, installedOn, quietHost } from "../flasher/fake-build.js";
import { build, play } from "../support/handheld.js";

const FOLDERS = ["toolchain/formats", "toolchain/flasher", "sim"];

/** Bundles every module of the folders for a browser, and runs the bundle with only globals that a page has. */
function loadAsPage() {
  const paths = FOLDERS.flatMap((folder) =>
    readdirSync(join(PACKAGE_ROOT, folder), { recursive: true })
      .filter((file) => file.endsWith(".ts"))
      .map((file) => `./${folder}/${file.replaceAll("\\", "/")}`),
  );
  const contents = ["buffer", ...paths].map((path) => `export * from "${path}";`).join("\n");
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: PACKAGE_ROOT },
    bundle: true,
    platform: "browser",
    globalName: "page",
    write: false,
  });
  return runInNewContext(`${outputFiles[0].text}; page`, { atob, setTimeout, clearTimeout });
}

const page = loadAsPage();

/** The image as a page would fetch it: plain JSON, with each file in base64. */
function fetched({ profile, manifest, files }) {
  return {
    ...JSON.parse(JSON.stringify({ profile, manifest })),
    files: files.map((file) => ({ ...file, data: page.Buffer.from(file.data.toString("base64"), "base64") })),
  };
}

it.each(["pico-ssd1306", "cyd"])(
  "the bundled simulator plays %s with the same pixels and saves",
  async (name) => {
    const inNode = await play(name);
    const board = page.flashedBoard(fetched(inNode.build), nodeRealm, inNode.seed);
    board.boot();
    const menu = inNode.screenHash();
    const choose = name === "cyd" ? "touch 150 120" : "tap ok";
    for (const line of [choose, "wait 1000", choose, "wait 1000"]) {
      page.perform(board, page.parseStep(line, { buttons: board.buttons, touch: name === "cyd" }));
      inNode.do(line);
    }
    board.warnOfExit();
    inNode.board.warnOfExit();

    expect(board.fault).toBeUndefined();
    expect(page.crc32(board.picture().rgb)).toBe(inNode.screenHash());
    expect(inNode.screenHash()).not.toBe(menu);
    expect(board.storage.read("arcade.log")).toBe(inNode.board.storage.read("arcade.log"));
  },
);

it("the bundled flasher installs an image over a link that its host hands in", async () => {
  const built = await build("pico-ssd1306");
  const link = new FakeBoard();
  const board = await page.identify(new page.BoardConsole(link, "a port"), async () => {});
  await page.install(board, fetched(built), {}, quietHost());
  expect(installedOn(link)).toEqual(byName(built.files));
});
