import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { serveWindow } from "../../cli/server/server.ts";
import { readMenu } from "../../cli/testing/read-menu.ts";
import { showsText } from "../support/read-screen.js";
import { startSession } from "../support/session.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** The service worker fetches the whole site, which only its own tests need. */
const NO_WORKER = { serviceWorkers: "block" };

let browser;

beforeAll(async () => {
  const folders = process.env.PATH.split(delimiter);
  const executablePath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(
    existsSync,
  );
  if (!executablePath) throw new Error("These tests need Chromium on PATH. Install it, then try again.");
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
  browser = await chromium.launch({ executablePath, args });
});
afterAll(() => browser?.close());

/** A browser profile of its own, for tabs that share their storage. */
export async function newContext(options) {
  const context = await browser.newContext({ ...NO_WORKER, ...options });
  onTestFinished(() => context.close());
  return context;
}

/** Any error in the page fails the test. `prepare` gets the page before it loads. */
export async function visit(address, { context, prepare, ...options } = {}) {
  const page = await (context ?? browser).newPage({ ...NO_WORKER, ...options });
  await prepare?.(page);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  page.on("console", (message) => message.text().includes("Content Security") && errors.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(address);
  await page.locator("#handheld").waitFor();
  return page;
}

/** A page on a simulator that runs in this process. */
export async function openPage(options, { root, ...pageOptions } = {}) {
  const session = await startSession(options, root);
  const { address, close } = await serveWindow(session, 0);
  onTestFinished(close);
  return { session, page: await visit(address, pageOptions) };
}

export const eventually = (read) => expect.poll(read, { timeout: 60_000 });

export const playing = (page, name) => page.locator(`#board[value="${name}"]`).waitFor({ timeout: 120_000 });

export async function switchTo(page, name) {
  await page.getByRole("button", { name: "Change board" }).click();
  await page.locator(`#boards [value="${name}"]`).click();
  await playing(page, name);
}

export async function type(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key, { delay: 60 });
}

/** Leaves just these games ticked. */
export async function tick(place, titles) {
  await place.locator(".ticks label:visible").first().waitFor();
  for (const isWanted of [false, true])
    for (const label of await place.locator(".ticks label:visible").all())
      if (titles.includes(await label.textContent()) === isWanted)
        await label.locator("input").setChecked(isWanted);
}

/** Presses the open menu's row that starts with these words, on a board with buttons. */
export async function chooseRow(page, words) {
  await eventually(async () => {
    const { selected } = readMenu(await screenOf(page)) ?? {};
    if (selected?.label.startsWith(words)) return true;
    if (selected) await type(page, "ArrowDown");
    return false;
  }).toBe(true);
  await type(page, "Enter");
}

/** What the page's canvas shows. */
export async function screenOf(page) {
  const { width, height, text } = await page.locator("#screen").evaluate((canvas) => {
    const { width, height, data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return { width, height, text: data.filter((_, at) => at % 4 < 3).join() };
  });
  return { width, height, rgb: Buffer.from(text.split(",").map(Number)) };
}

export const expectText = (page, text) =>
  eventually(async () => showsText(await screenOf(page), text)).toBe(true);

export const heldOn = (page) =>
  page.locator("button.held").evaluateAll((buttons) => buttons.map(({ dataset }) => dataset.button));

/** The file that this button of the page saves. */
export async function download(page, name) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name }).last().click(),
  ]);
  return readFileSync(await file.path());
}
