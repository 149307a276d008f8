import { expect, test } from "vitest";
import { SPENDTHRIFT, writeGame } from "../own/games.js";
import { download, eventually, expectText, openPage, visit } from "./browser.js";
import { hostSite } from "./site.js";

const site = hostSite("--board", "esp32-ili9341");

const loadOn = async (page) => parseInt(await page.locator("#load").textContent());

async function keepPace(page) {
  await page.getByRole("button", { name: "Play at the board's pace" }).click();
  await page.getByRole("button", { name: "Play at the board's pace", pressed: true }).waitFor();
}

test("the page shows that a game asks for more time than the board has, and can hold it back", async () => {
  const games = writeGame("spendthrift", { "index.ts": SPENDTHRIFT });
  const { page } = await openPage({ board: "pico-ili9341", games, start: "spendthrift" });
  await expectText(page, "Count 0");
  await page.keyboard.press("ArrowDown");
  await eventually(() => loadOn(page)).toBeGreaterThan(250);
  expect(await page.getByText("CPU, estimated").isVisible()).toBe(false);
  await keepPace(page);
  await eventually(() => loadOn(page)).toBeLessThan(150);
});

test("a site has the meter and the pace too, and says where they are an estimate", async () => {
  const page = await visit(site.address);
  await expectText(page, "Classic");
  await page.getByText("For developers").click();
  await page.getByText("CPU, estimated").waitFor();
  await keepPace(page);
  for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key, { delay: 60 });
  // That opens Modern and then drops pieces, which takes longer than the click that each plays.
  await eventually(async () => {
    await page.keyboard.press("Enter", { delay: 60 });
    return String(await download(page, "Save as script"));
  }).toMatch(/^stall \d+$/m);
  await eventually(async () => {
    await page.keyboard.press("ArrowLeft", { delay: 60 });
    return loadOn(page);
  }).toBeGreaterThan(0);
});
