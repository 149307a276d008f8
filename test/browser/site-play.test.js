import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import sharp from "sharp";
import { afterAll, describe, expect, it } from "vitest";
import { UNFINISHED } from "../../src/shell/saves/format/parts.const.ts";
import { decodeStorageFile } from "../../toolchain/formats/storage-file.ts";
import { readSaves } from "../../toolchain/formats/saves/stored.ts";
import { RELEASED_BACKUP, RELEASED_SAVES } from "../flasher/fake-build.js";
import { decodeBackup } from "../../toolchain/formats/saves/backup.ts";
import { counter, writeGame } from "../own/games.js";
import { command, scratchFolder } from "../support/command.js";
import { play } from "../support/handheld.js";
import { pixelAt } from "../support/read-screen.js";
import { pixelsOf, replay } from "../support/session.js";
import { download, eventually, expectText, newContext, screenOf, visit } from "./browser.js";
import { hostSite, SITE_BOARDS } from "./site.js";

const site = hostSite("--board", SITE_BOARDS);

async function type(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key, { delay: 60 });
}

async function switchTo(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
  await page.getByRole("button", { name, exact: true, pressed: true }).waitFor();
}

const legendOf = (page) => page.locator("#keys dt").allTextContents();

it("the keys and the picture tool follow the games that a board holds", async () => {
  const page = await visit(site.address);
  const look = async () => [await legendOf(page), await page.getByText("Use a picture").isVisible()];
  await expectText(page, "Classic");
  expect(await look()).toEqual([expect.arrayContaining(["Turn, go up", "Hold, hint"]), true]);
  await switchTo(page, "pixljs");
  await expectText(page, "Classic");
  expect(await look()).toEqual([expect.arrayContaining(["Turn, go up", "Hold"]), false]);
  await page.getByRole("button", { name: "Swap in" }).click();
  await expectText(page, "Numbers");
  expect(await look()).toEqual([["Move", "OK, choose", "Pause, go back", "Undo, next twin", "Hint"], true]);
});

it("opens on the Start menu in under 300 KB, and asks nothing of any other server", async () => {
  site.served.length = 0;
  const asked = [];
  const prepare = (page) =>
    ["request", "websocket"].map((event) => page.on(event, (each) => asked.push(each.url())));
  const page = await visit(site.address, { prepare });
  await expectText(page, "Classic");
  expect((await screenOf(page)).rgb).toEqual(Buffer.from((await play("esp32-ili9341")).picture().rgb));
  const bytes = site.served.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  expect(bytes).toBeLessThan(300_000);
  expect(site.served.filter((path) => /board-|dialog-|esptool/.test(path))).toHaveLength(1);
  expect(asked.filter((url) => !url.startsWith(site.address))).toEqual([]);
});

it("a game that is being played goes on after a reload, on the board that was chosen", async () => {
  const page = await visit(site.address);
  await switchTo(page, "pico-ssd1306");
  await type(page, "ArrowDown ArrowDown Enter Enter Enter");
  await expectText(page, "Hold");
  await page.reload();
  await expectText(page, "Classic");
  await type(page, "ArrowDown ArrowDown Enter");
  await expectText(page, "Paused: Modern");
});

it("takes a touch, and gives a screenshot, a GIF and a script that replays", async () => {
  const page = await visit(site.address);
  await switchTo(page, "cyd");
  await page.getByRole("button", { name: "Record GIF" }).click();
  const { x, y, width, height } = await page.locator("#screen").boundingBox();
  await page.mouse.click(x + width * 0.2, y + height * 0.83, { delay: 80 });
  await expectText(page, "Choose a game");
  const { rgb } = await screenOf(page);
  expect(await pixelsOf(await download(page, "Screenshot"))).toEqual(rgb);
  expect((await sharp(await download(page, "Stop and save")).metadata()).pages).toBeGreaterThan(1);
  expect(await replay(await download(page, "Save as script"))).toEqual(rgb);
});

it.each(["esp32-ili9341", "pico-ssd1306"])(
  "on %s a phone's turned photo is the puzzle's picture, and stays",
  async (board) => {
    const page = await visit(site.address);
    await switchTo(page, board);
    const halves =
      '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><path fill="#fff" d="M0 0h45v90H0z"/></svg>';
    const buffer = await sharp(Buffer.from(halves))
      .flatten()
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    await page.locator("#picture").setInputFiles({ name: "<b>me.jpg", mimeType: "image/jpeg", buffer });
    await page.getByText("<b>me.jpg is on the board").waitFor();
    await page.reload();
    await expectText(page, "Classic");
    await type(page, "ArrowDown ArrowDown ArrowDown ArrowDown Enter Enter");
    await page.keyboard.down("Enter");
    // Peek shows it whole. Turned as the phone asks, its top is white.
    const [x, top, bottom] = board === "pico-ssd1306" ? [12, 10, 50] : [40, 60, 180];
    const isUpright = (shown) => pixelAt(shown, x, top) > 0xe00000 && pixelAt(shown, x, bottom) < 0x200000;
    await eventually(async () => isUpright(await screenOf(page))).toBe(true);
    await page
      .locator("#picture")
      .setInputFiles({ name: "notes.png", mimeType: "image/png", buffer: Buffer.from("words") });
    await page.getByText("notes.png is damaged").waitFor();
  },
);

it("a board that cannot be loaded says so, and leaves the others to choose", async () => {
  const page = await visit(site.address, {
    prepare: (tab) => tab.route(/board-/, (route) => route.abort(), { times: 1 }),
  });
  await page.getByText("could not be loaded").waitFor();
  await switchTo(page, "pixljs");
  await expectText(page, "Classic");
});

it("a Pixl.js swaps in the games that it has no room for, and keeps that choice", async () => {
  const page = await visit(site.address);
  await switchTo(page, "pixljs");
  await page.getByRole("button", { name: "Swap in Numbers, Picture, Link" }).click();
  await expectText(page, "Numbers");
  await page.reload();
  await expectText(page, "Numbers");
  await page.getByRole("button", { name: "Swap in Classic, Silver, Modern" }).click();
  await expectText(page, "Classic");
  await switchTo(page, "cyd");
  expect(await page.locator("#more-games").isVisible()).toBe(false);
});

describe("saves", () => {
  async function pauseClassic(page) {
    await expectText(page, "Classic");
    await type(page, "Enter Space");
    await expectText(page, "Resume");
  }

  it("can be downloaded as a backup, which another browser restores", async () => {
    const page = await visit(site.address);
    await pauseClassic(page);
    const buffer = await download(page, "Back up saves");
    expect(decodeBackup(String(buffer), "it")).toContainEqual(
      expect.objectContaining({ game: "classic", part: UNFINISHED }),
    );

    const other = await visit(site.address);
    other.on("dialog", (dialog) => dialog.accept());
    await other
      .locator("#restore")
      .setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });
    await other.getByText("The saves of mine.json are on the board").waitFor();
    await type(other, "Enter");
    await expectText(other, "Resume");
  });

  it("that release 1 stored open whole, and so does its backup", async () => {
    const stored = readFileSync(new URL("../fixtures/storage-v1.json", import.meta.url), "utf8");
    const key = `espruino-arcade ${new URL(site.address).pathname} saves esp32-ili9341`;
    const prepare = (tab) =>
      tab.addInitScript((item) => localStorage.length || localStorage.setItem(...item), [key, stored]);
    const page = await visit(site.address, { prepare });
    await expectText(page, "Classic");
    const backedUp = async () => decodeBackup(String(await download(page, "Back up saves")), "it");
    const saves = readSaves(decodeStorageFile(stored, "it"));
    const trimmed = (list) =>
      list.map((save) => `${save.game} ${save.part} ${save.payload.toString("latin1").trimEnd()}`).sort();
    expect(saves).not.toEqual([]);
    expect(trimmed(await backedUp())).toEqual(trimmed(saves));
    expect(await page.evaluate((name) => localStorage.getItem(name), key)).toContain("arcade.log");

    page.on("dialog", (dialog) => dialog.accept());
    const buffer = Buffer.from(RELEASED_BACKUP);
    await page.locator("#restore").setInputFiles({ name: "old.json", mimeType: "application/json", buffer });
    await page.getByText("The saves of old.json are on the board").waitFor();
    expect(await backedUp()).toEqual(RELEASED_SAVES);
  });

  it.each([
    ["with locks", () => {}],
    ["on a host without HTTPS, and so without locks", () => delete Navigator.prototype.locks],
  ])("are not spoilt by a second tab, %s", async (_, script) => {
    const context = await newContext();
    await context.addInitScript(script);
    const first = await visit(site.address, { context });
    const second = await visit(site.address, { context });
    await pauseClassic(first);
    const stored = () => first.evaluate(() => JSON.stringify({ ...localStorage }));
    const before = await stored();
    await type(second, "ArrowDown Enter Enter Space");
    await second.getByText("Another tab has this board's saves").waitFor();
    expect(await stored()).toBe(before);
  });

  it("that are damaged stay as they are, until a backup is restored", async () => {
    const page = await visit(site.address);
    await pauseClassic(page);
    const buffer = await download(page, "Back up saves");
    await page.evaluate(() => Object.keys(localStorage).forEach((key) => localStorage.setItem(key, "{odd")));
    await page.reload();
    await page.getByText("are left alone").waitFor();
    expect(await page.evaluate(() => Object.values(localStorage))).toEqual(["{odd"]);
    page.on("dialog", (dialog) => dialog.accept());
    await page.locator("#restore").setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });
    await page.locator("#problem").waitFor({ state: "hidden" });
    await page.reload();
    await expectText(page, "Classic");
    await type(page, "Enter");
    await expectText(page, "Resume");
  });

  it("that the browser refuses to store are reported, and can still be downloaded", async () => {
    const refuse = () => Object.defineProperty(window, "localStorage", { get: () => null.denied });
    const page = await visit(site.address, { prepare: (tab) => tab.addInitScript(refuse) });
    await page.getByText("This browser refuses to store your saves").waitFor();
    await pauseClassic(page);
    expect(decodeBackup(String(await download(page, "Back up saves")), "it")).not.toEqual([]);
  });
});

describe("an author's site", () => {
  const title = "</script><img src=x onerror=alert(1)>";
  const folder = mkdtempSync(join(tmpdir(), "arcade-author-"));
  const games = writeGame(
    "clicker",
    {
      "index.ts": counter(
        "let last = -1; act = (button) => { while (button === last) {} last = button; };",
      ).replace("controls:", 'actions: ["<b>Flag</b>"], controls:'),
    },
    folder,
  );
  writeFileSync(join(folder, "mine.json"), JSON.stringify({ extends: "esp32-ssd1306", title }));
  const own = hostSite("--board", join(folder, "mine.json"), "--games", games);
  afterAll(() => rmSync(folder, { recursive: true }));

  it("has the keys of their game alone, and no picture tool", async () => {
    const page = await visit(own.address);
    await expectText(page, "Clicker");
    expect(await legendOf(page)).toEqual(["Move", "OK, choose", "Pause, go back", "<b>Flag</b>"]);
    expect(await page.getByText("Use a picture").isVisible()).toBe(false);
  });

  it("plays their game, stops its endless loop, keeps their title as text, and tells nothing of their machine", async () => {
    const page = await visit(own.address);
    await expectText(page, "Clicker");
    await type(page, "Enter ArrowUp");
    await expectText(page, "Count 1");
    await type(page, "ArrowUp");
    await page.getByText("This loop went on and on").waitFor();
    await page.getByRole("button", { name: "Install on a board" }).click();
    expect(await page.getByRole("radio", { name: title }).isChecked()).toBe(true);
    for (const file of readdirSync(join(own.folder, "arcade")))
      expect(readFileSync(join(own.folder, "arcade", file), "latin1"), file).not.toContain(folder);
  });
});

it("site replaces nobody else's page", async () => {
  const out = scratchFolder();
  writeFileSync(join(out, "index.html"), "mine");
  expect(await command(["site", "--out", out])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("would be replaced"),
  });
  expect(readdirSync(out)).toEqual(["index.html"]);
});
