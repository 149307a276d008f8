import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, onTestFinished, test, vi } from "vitest";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";
import { watchSources } from "../../cli/play/watch.ts";
import { BOARDS } from "../support/handheld.js";
import { BIN, scratchFolder } from "../support/command.js";
import { pixelsOf, RED_PICTURE, replay } from "../support/session.js";
import { download, eventually, expectText, openPage, playing, screenOf, switchTo, visit } from "./browser.js";

test("every board fits wide and narrow windows, and fills their width or their height", async () => {
  const { page } = await openPage({}, { deviceScaleFactor: 1.5 });
  for (const name of BOARDS) {
    await switchTo(page, name);
    await expectText(page, "Classic");
    for (const width of [340, 720, 1400]) {
      await page.setViewportSize({ width, height: 800 });
      await page.evaluate(() => new Promise(requestAnimationFrame));
      const body = await page.locator("#handheld").boundingBox();
      const stage = await page.locator("#stage").boundingBox();
      const filled = Math.max(
        body.width / stage.width,
        body.height / (width < 1000 ? 800 - stage.y : stage.height),
      );
      expect(filled, `${name} at ${width}`).toBeGreaterThan(0.9);
      expect(body.x, `${name} at ${width}`).toBeGreaterThanOrEqual(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  }
});

test("in a small window, the screen, its buttons and a notice are in view together", async () => {
  const { page, session } = await openPage({});
  for (const name of ["esp32-ili9341", "esp32-ssd1306", "pixljs", "banglejs2", "cyd"]) {
    await session.switchBoard(name);
    await playing(page, name);
    for (const [width, height] of [
      [390, 720],
      [667, 375],
      [320, 568],
      [1280, 800],
    ]) {
      await page.setViewportSize({ width, height });
      await page.locator("#saves").scrollIntoViewIfNeeded();
      session.emit("notice", `holiday-${width}.jpg is on the board. Choose Picture in the Start menu.`);
      await page.getByText(`holiday-${width}.jpg`).waitFor();
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
      const [notice, body] = await Promise.all(
        ["#notice", "#handheld"].map((id) => page.locator(id).boundingBox()),
      );
      const margins = [
        notice.y,
        // On a laptop it lies beside the handheld.
        Math.max(body.y - notice.y - notice.height, body.x - notice.x - notice.width),
        height - body.y - body.height,
        body.x,
        width - body.x - body.width,
      ];
      expect.soft(Math.min(...margins), `${name} at ${width}x${height}`).toBeGreaterThanOrEqual(0);
    }
  }
});

test("on a laptop a developer's tools are in view, with the whole handheld", async () => {
  const { page } = await openPage({}, { viewport: { width: 1366, height: 650 } });
  await expectText(page, "Classic");
  for (const id of ["#handheld", "#battery", "#pace", "#wake-ups"]) {
    const { y, height } = await page.locator(id).boundingBox();
    expect(y + height, id).toBeLessThanOrEqual(650);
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
  await page.getByText(/has no room for .* with --games/).waitFor();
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
  await expectText(page, "Paused");
  await page.keyboard.press("Enter");
  await eventually(showsRed).toBe(true);
});

test("the piezo is heard, until it is muted", async () => {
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
  await eventually(() => page.evaluate(() => [...new Set(globalThis.loud)].sort())).toEqual([false, true]);
  await page.getByRole("button", { name: "Sound" }).click();
  await page.evaluate(() => (globalThis.loud = []));
  await page.keyboard.press("Enter");
  await eventually(() => page.evaluate(() => [...new Set(globalThis.loud)])).toEqual([false]);
});

test("an edit reboots with the saves kept, and errors show their file and line", async () => {
  const root = scratchFolder();
  for (const folder of ["src", "firmware"])
    cpSync(join(PACKAGE_ROOT, folder), join(root, folder), { recursive: true });
  // The compiler looks for tslib beside the sources.
  symlinkSync(join(PACKAGE_ROOT, "node_modules"), join(root, "node_modules"), "junction");
  const { page, session } = await openPage({ board: "esp32-ssd1306", start: "modern" }, { root });
  onTestFinished(watchSources(root, {}, () => session.rebuild()));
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

test("a board that is clicked during a build is the one that ends up running", async () => {
  const { page, session } = await openPage({ board: "esp32-ssd1306" });
  const asked = vi.spyOn(session, "switchBoard");
  await page.locator("#boards").evaluate((list) => {
    for (const name of ["pixljs", "esp32-ssd1306"])
      [...list.children].find(({ value }) => value === name).click();
  });
  await eventually(() => asked.mock.settledResults.filter(({ type }) => type === "fulfilled").length).toBe(2);
  expect(session.status.profile.name).toBe("esp32-ssd1306");
});

test("a GIF that ends after a reload is still downloaded", async () => {
  const { page, session } = await openPage({});
  await page.getByRole("button", { name: "Record GIF" }).click();
  await page.getByText("Stop and save").waitFor();
  await page.reload();
  await page.getByText("Stop and save").waitFor();
  const [file] = await Promise.all([page.waitForEvent("download"), session.toggleFilming()]);
  expect(file.suggestedFilename()).toMatch(/\.gif$/);
});

test("Ctrl+C keeps the game and the GIF, and the page waits and then returns to its board", async () => {
  const cwd = scratchFolder();
  const env = { ...process.env, XDG_DATA_HOME: cwd, HOME: cwd, LOCALAPPDATA: cwd };
  async function start(port) {
    const options = ["--no-open", "--port", port, "--start", "modern"];
    const child = spawn(process.execPath, [BIN, "play", ...options], { cwd, env });
    onTestFinished(() => child.kill());
    const [output] = await once(child.stdout, "data");
    return { child, url: new URL(/http\S+/.exec(output)[0]) };
  }
  const { child, url } = await start("0");
  const page = await visit(url.href);
  await switchTo(page, "pixljs");
  await page.getByRole("button", { name: "Record GIF" }).click();
  await page.getByText("Stop and save").waitFor();

  const gone = page.getByText("The simulator has gone away");
  child.kill("SIGINT");
  await once(child, "exit");
  await gone.waitFor();
  await page.getByText("The GIF that was being recorded is in").waitFor();
  expect(readdirSync(cwd).filter((name) => name.endsWith(".gif"))).toHaveLength(1);
  await page.locator("#battery").focus();
  expect(await page.evaluate(() => document.activeElement.id)).not.toBe("battery");

  await start(url.port);
  await gone.waitFor({ state: "hidden" });
  await eventually(async () => (await screenOf(page)).width).toBe(128);
  await playing(page, "pixljs");
  await expectText(page, "Paused");
});
