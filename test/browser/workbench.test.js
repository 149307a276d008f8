import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { PACKAGE_ROOT } from "../../cli/paths.ts";
import { watchSources } from "../../cli/play/watch.ts";
import { BOARDS } from "../support/handheld.js";
import { BIN, scratchFolder } from "../support/command.js";
import { pixelsOf, RED_PICTURE, replay } from "../support/session.js";
import { download, eventually, expectText, openPage, screenOf, visit } from "./browser.js";

test("every board fits wide and narrow windows, at a whole number of the monitor's pixels", async () => {
  const { page } = await openPage({}, { deviceScaleFactor: 1.5 });
  for (const name of BOARDS) {
    await page.getByRole("button", { name }).click();
    await page.getByRole("button", { name, pressed: true }).waitFor({ timeout: 120_000 });
    await expectText(page, "Classic");
    for (const width of [340, 720, 1400]) {
      await page.setViewportSize({ width, height: 800 });
      await page.evaluate(() => new Promise(requestAnimationFrame));
      const body = await page.locator("#handheld").boundingBox();
      const scale = await page
        .locator("#screen")
        .evaluate((canvas) => (canvas.getBoundingClientRect().width * devicePixelRatio) / canvas.width);
      expect(scale, `${name} at ${width}`).toBeCloseTo(Math.round(scale), 3);
      expect(body.x, `${name} at ${width}`).toBeGreaterThanOrEqual(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  }
});

test("the screenshot and the script's replay are the page's pixels, and the GIF moves", async () => {
  const { page } = await openPage({ start: "modern" });
  await page.getByRole("button", { name: "Record GIF" }).click();
  for (const key of ["ArrowLeft", "Enter", "z", "c", "Enter", "Escape"])
    await page.keyboard.press(key, { delay: 70 });
  await expectText(page, "Paused");
  const { rgb } = await screenOf(page);
  expect((await sharp(await download(page, "Stop and save")).metadata()).pages).toBeGreaterThan(2);
  expect((await pixelsOf(await download(page, "Screenshot"))).equals(rgb)).toBe(true);
  expect((await replay(await download(page, "Save as script"))).equals(rgb)).toBe(true);
});

test("pulling the battery boots again, and the meters run", async () => {
  const { page } = await openPage({ board: "pixljs" });
  await expectText(page, "Classic");
  const menu = await screenOf(page);
  const showsMenu = async () => (await screenOf(page)).rgb.equals(menu.rgb);
  await page.keyboard.press("Enter");
  await eventually(showsMenu).toBe(false);
  await page.getByRole("button", { name: "Pull the battery" }).click();
  await eventually(showsMenu).toBe(true);
  await page.getByText(/KB of 36 KB/).waitFor();
});

test("a dropped picture goes into the puzzle, and a chosen file that is none is named", async () => {
  const { page } = await openPage({ start: "picture" });
  const showsRed = async () => (await screenOf(page)).rgb.includes(Buffer.alloc(90, "ff0000", "hex"));
  const buffer = Buffer.alloc(0);
  await page.locator("#picture").setInputFiles({ name: "<b>a.png", mimeType: "image/png", buffer });
  await page.getByText("<b>a.png is empty").waitFor();
  expect(await showsRed()).toBe(false);
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "red.svg"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, RED_PICTURE);
  await page.getByText("red.svg is on the board").waitFor();
  expect(await showsRed()).toBe(true);
});

test("the piezo is heard", async () => {
  const { page } = await openPage({ start: "modern" });
  await page.evaluate(() => {
    const { setTargetAtTime } = AudioParam.prototype;
    globalThis.loud = [];
    AudioParam.prototype.setTargetAtTime = function (volume, ...rest) {
      globalThis.loud.push(volume > 0);
      return setTargetAtTime.call(this, volume, ...rest);
    };
  });
  await page.keyboard.press("Enter");
  await eventually(() => page.evaluate(() => globalThis.loud)).toEqual([true, false]);
});

test("an edit reboots with the saves kept, and errors show their file and line", async () => {
  const root = scratchFolder();
  for (const folder of ["src", "firmware"])
    cpSync(join(PACKAGE_ROOT, folder), join(root, folder), { recursive: true });
  const { page, session } = await openPage({ board: "esp32-ssd1306", start: "modern" }, { root });
  onTestFinished(watchSources(root, [], () => session.rebuild()));
  await page.keyboard.press("Space");
  await expectText(page, "Paused");

  const file = join(root, "src", "shell", "main.ts");
  const source = readFileSync(file, "utf8");
  const place = `src/shell/main.ts:${source.split("\n").length}: `;
  const problem = () => page.locator("#problem").textContent();
  writeFileSync(file, `${source}export const wrong: number = "<b>";\n`);
  await eventually(problem).toContain(`${place}TS2322`);
  writeFileSync(file, `${source}throw new Error("<b>Boom</b>");\n`);
  await eventually(problem).toContain(`${place}Error: <b>Boom</b>`);
  writeFileSync(file, source);
  await eventually(problem).toBe("");
  await expectText(page, "Paused");
});

test("the page says when the simulator has gone, and carries on when it is back", async () => {
  const storage = join(scratchFolder(), "saves.json");
  async function start(port) {
    const child = spawn(process.execPath, [BIN, "play", "--no-open", "--port", port, "--storage", storage]);
    onTestFinished(() => child.kill());
    const [output] = await once(child.stdout, "data");
    return { child, url: new URL(/http\S+/.exec(output)[0]) };
  }
  const { child, url } = await start("0");
  const page = await visit(url.href);
  const gone = page.getByText("The simulator has gone away");
  child.kill("SIGINT");
  await once(child, "exit");
  await gone.waitFor();
  await start(url.port);
  await gone.waitFor({ state: "hidden" });
  await expectText(page, "Classic");
});
