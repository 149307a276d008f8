import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import sharp from "sharp";
import { afterAll, describe, expect, it } from "vitest";
import { counter, writeGame } from "../own/games.js";
import { command, scratchFolder } from "../support/command.js";
import { play } from "../support/handheld.js";
import { findText, pixelAt } from "../support/read-screen.js";
import { pixelsOf, replay } from "../support/session.js";
import {
  chooseRow,
  download,
  eventually,
  expectText,
  playing,
  screenOf,
  switchTo,
  tick,
  type,
  visit,
} from "./browser.js";
import { hostSite, SITE_BOARDS } from "./site.js";

const site = hostSite("--board", SITE_BOARDS);

const legendOf = (page) => page.locator("#keys dt").allTextContents();

it("the keys and the picture tool follow the games that a board holds", async () => {
  const page = await visit(site.address);
  const look = async () => [await legendOf(page), await page.getByText("Use a picture").isVisible()];
  await expectText(page, "Classic");
  expect(await look()).toEqual([expect.arrayContaining(["Turn, go up", "Hold, hint"]), true]);
  await switchTo(page, "pixljs");
  await tick(page, ["Modern"]);
  await eventually(look).toEqual([expect.arrayContaining(["Turn, go up", "Hold"]), false]);
  await tick(page, ["Picture"]);
  await eventually(look).toEqual([["Move", "OK, choose", "Pause, go back", "Undo", "Hint"], true]);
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
  await chooseRow(page, "Modern");
  await type(page, "Enter Enter");
  await expectText(page, "Hold");
  await page.reload();
  await expectText(page, "Classic");
  await chooseRow(page, "Modern");
  await expectText(page, "Paused: Modern");
});

it("takes a touch, and gives a screenshot, a GIF and a script that replays", async () => {
  const page = await visit(site.address);
  await switchTo(page, "cyd");
  await page.getByRole("button", { name: "Record GIF" }).click();
  await expectText(page, "Modern");
  const row = findText(await screenOf(page), "Modern");
  const scale = (await page.locator("#screen").boundingBox()).width / 320;
  await page.locator("#screen").click({ position: { x: row.x * scale, y: row.y * scale }, delay: 80 });
  await expectText(page, "Controls");
  const { rgb } = await screenOf(page);
  expect(await pixelsOf(await download(page, "Screenshot"))).toEqual(rgb);
  expect((await sharp(await download(page, "Stop and save")).metadata()).pages).toBeGreaterThan(1);
  await page.getByText("For developers").click();
  expect(await replay(await download(page, "Save as script"))).toEqual(rgb);
});

it.each(["esp32-ili9341", "pico-ssd1306"])(
  "a phone's turned photo is the puzzle's picture, stays, and follows the player to %s",
  async (board) => {
    const page = await visit(site.address);
    await expectText(page, "Classic");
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
    await switchTo(page, board);
    await chooseRow(page, "Picture");
    await type(page, "Enter");
    await page.keyboard.down("Enter");
    // Peek shows it whole. Turned as the phone asks, its top is white.
    const [x, top, bottom] = board === "pico-ssd1306" ? [21, 13, 58] : [40, 60, 180];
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

it("on a Pixl.js the player ticks the games that are to fit, and that choice is kept", async () => {
  const page = await visit(site.address);
  await switchTo(page, "pixljs");
  await tick(page, ["Classic", "Silver", "Modern", "Numbers", "Picture", "Link"]);
  await page.getByText(/take [\d.]+ KB of [\d.]+ KB, which is too much/).waitFor();
  await tick(page, ["Link"]);
  await expectText(page, "Link");
  await page.locator("#handheld:focus").waitFor();
  await page.reload();
  await expectText(page, "Link");
  await eventually(() => page.locator(".ticks label:has(:checked)").allTextContents()).toEqual(["Link"]);
  await switchTo(page, "cyd");
  await page.locator("#more-games").waitFor({ state: "hidden" });
});

it("a Pixl.js opens with the games that an earlier site had swapped in, as far as they fit", async () => {
  const key = `espruino-arcade ${new URL(site.address).pathname}`;
  const stored = { [`${key} board`]: "pixljs", [`${key} games pixljs`]: "numbers,picture,link" };
  const prepare = (tab) => tab.addInitScript((items) => Object.assign(localStorage, items), stored);
  await expectText(await visit(site.address, { prepare }), "Numbers");
});

it.each([
  ["a laptop", 1366, 650, 660],
  ["a phone held sideways", 844, 390, 400],
  ["an upright phone", 390, 664, 340],
])("on %s it says what it is, beside a large screen", async (_, width, height, screenWidth) => {
  const page = await visit(site.address, { viewport: { width, height } });
  await expectText(page, "Classic");
  expect(await page.locator("#what").innerText()).toMatch(
    /^Play Tetris, sliding puzzles and Link .* Espruino, the JavaScript for/,
  );
  for (const id of ["#what", "#install", "#board svg", "#handheld"]) {
    const box = await page.locator(id).boundingBox();
    expect(
      Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height),
      id,
    ).toBeGreaterThanOrEqual(0);
  }
  expect((await page.locator("#screen").boundingBox()).width).toBeGreaterThanOrEqual(screenWidth);
});

it("the keyboard alone changes the board by its name and picture, and reaches a developer's tools", async () => {
  const page = await visit(site.address);
  async function press(target) {
    while (!(await target.evaluate((element) => element === document.activeElement)))
      await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  }
  await press(page.locator("#board"));
  const card = page.getByRole("button", { name: /^Cheap Yellow Display/ });
  expect(await card.locator("svg rect").count()).toBeGreaterThan(3);
  await press(card);
  await playing(page, "cyd");
  await page.locator("#handheld:focus").waitFor();
  const shown = () =>
    Promise.all(
      ["Back up saves", "Wake-ups", "Pull the battery"].map((text) => page.getByText(text).isVisible()),
    );
  expect(await shown()).toEqual([true, false, false]);
  await press(page.getByText("For developers"));
  expect(await shown()).toEqual([true, true, true]);
});

it("the installer pauses the game, and opens on the board that is being played", async () => {
  const page = await visit(site.address);
  await chooseRow(page, "Classic");
  await page.locator("#install").click();
  await expectText(page, "Resume");
  expect(await page.getByRole("radio", { checked: true }).inputValue()).toBe("esp32-ili9341");
  await page.keyboard.press("Escape");
  await switchTo(page, "cyd");
  await page.locator("#install").click();
  const steps = () => page.locator("#installer h3:visible").allTextContents();
  await eventually(steps).toEqual(Array(5).fill(expect.stringContaining("Cheap Yellow Display")));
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
    expect(await page.locator("#what").innerText()).toMatch(/^Play Clicker here/);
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
    for (const file of readdirSync(own.folder, { recursive: true }).filter((name) => name.includes(".")))
      expect(readFileSync(join(own.folder, file), "latin1"), file).not.toContain(folder);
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
