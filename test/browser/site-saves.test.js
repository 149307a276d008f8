import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { UNFINISHED } from "../../src/shell/saves/format/parts.const.ts";
import { decodeBackup } from "../../toolchain/formats/saves/backup.ts";
import { readSaves } from "../../toolchain/formats/saves/stored.ts";
import { decodeStorageFile } from "../../toolchain/formats/storage-file.ts";
import { RELEASED_BACKUP, RELEASED_SAVES } from "../flasher/fake-build.js";
import { RED_PICTURE } from "../support/session.js";
import {
  chooseRow,
  download,
  eventually,
  expectText,
  newContext,
  playing,
  switchTo,
  type,
  visit,
} from "./browser.js";
import { hostSite, SITE_BOARDS } from "./site.js";

const site = hostSite("--board", SITE_BOARDS);

const storedIn = (page, board = "esp32-ili9341") =>
  page.evaluate(
    (key) => localStorage.getItem(key),
    `espruino-arcade ${new URL(site.address).pathname} saves ${board}`,
  );

async function unfinishedIn(page) {
  const saves = readSaves(decodeStorageFile((await storedIn(page)) ?? "", "it"));
  return saves.flatMap(({ game, part }) => (game && part === UNFINISHED ? [game] : [])).sort();
}

async function pauseClassic(page) {
  await chooseRow(page, "Classic");
  await type(page, "Space");
  await expectText(page, "Resume");
}

it("saves can be downloaded as a backup, which another browser restores", async () => {
  const page = await visit(site.address);
  await pauseClassic(page);
  const buffer = await download(page, "Back up saves");
  expect(decodeBackup(String(buffer), "it")).toContainEqual(
    expect.objectContaining({ game: "classic", part: UNFINISHED }),
  );

  const other = await visit(site.address);
  other.on("dialog", (dialog) => dialog.accept());
  await other.locator("#restore").setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });
  await other.getByText("The saves of mine.json are on the board").waitFor();
  await chooseRow(other, "Classic");
  await expectText(other, "Resume");
});

it("saves that release 1 stored open whole, and so does its backup", async () => {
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
])("saves are not spoilt by a second tab, %s", async (_, script) => {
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

it("saves that are damaged stay as they are, until a backup is restored", async () => {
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
  await chooseRow(page, "Classic");
  await expectText(page, "Resume");
});

it("saves that the browser refuses to store are reported, and can still be downloaded", async () => {
  const refuse = () => Object.defineProperty(window, "localStorage", { get: () => null.denied });
  const page = await visit(site.address, { prepare: (tab) => tab.addInitScript(refuse) });
  await page.getByText("This browser refuses to store your saves").waitFor();
  await pauseClassic(page);
  expect(decodeBackup(String(await download(page, "Back up saves")), "it")).not.toEqual([]);
});

it("a lone tab stores its saves, however slowly the browser gives it the lock", async () => {
  function slowLocks() {
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (...args) =>
      new Promise((done) => setTimeout(done, 1500)).then(() => request(...args));
  }
  const page = await visit(site.address, { prepare: (tab) => tab.addInitScript(slowLocks) });
  await pauseClassic(page);
  expect(await page.locator("#problem").isVisible()).toBe(false);
  await eventually(() => unfinishedIn(page)).toEqual(["classic"]);
});

it("a tab takes over when the other closes, and keeps what was played in both", async () => {
  const context = await newContext();
  const first = await visit(site.address, { context });
  const second = await visit(site.address, { context });
  await second.getByText("stores nothing until you close that tab").waitFor();
  await pauseClassic(first);
  await chooseRow(second, "Modern");
  await type(second, "Enter Enter Space");
  await expectText(second, "Resume");
  expect(await unfinishedIn(second)).toEqual(["classic"]);
  await first.close();
  await second.locator("#problem").waitFor({ state: "hidden" });
  expect(await unfinishedIn(second)).toEqual(["classic", "modern"]);
});

it("one tab's board does not move another's, and a new tab gets the latest", async () => {
  const context = await newContext();
  const first = await visit(site.address, { context });
  await switchTo(await visit(site.address, { context }), "cyd");
  await first.reload();
  await playing(first, "esp32-ili9341");
  await playing(await visit(site.address, { context }), "cyd");
});

it("a backup names its board", async () => {
  const page = await visit(site.address);
  await switchTo(page, "cyd");
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText("Back up saves").click()]);
  expect(file.suggestedFilename()).toMatch(/^arcade-.*-cyd\.json$/);
  expect(JSON.parse(readFileSync(await file.path())).board).toBe("cyd");
});

it("no tool claims to have stored what the browser refused", async () => {
  const refuse = () => Object.defineProperty(window, "localStorage", { get: () => null.denied });
  const page = await visit(site.address, { prepare: (tab) => tab.addInitScript(refuse) });
  await expectText(page, "Classic");
  page.on("dialog", (dialog) => dialog.accept());
  const give = (id, name, text) =>
    page.locator(id).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await give("#restore", "old.json", RELEASED_BACKUP);
  await page.getByText("That could not be stored").waitFor();
  await give("#picture", "red.svg", RED_PICTURE);
  await page.getByText("red.svg is on the board, but this browser refuses to store it").waitFor();
});
