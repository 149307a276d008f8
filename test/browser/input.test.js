import { expect, test, vi } from "vitest";
import { NODE_HOST } from "../../cli/play/node-host.ts";
import { readMenu } from "../../cli/testing/read-menu.ts";
import { pixelAt, showsText } from "../support/read-screen.js";
import { eventually, expectText, heldOn, openPage, screenOf, type } from "./browser.js";

/** The leftmost column of Classic's well that has a cell. */
async function pieceColumn(page, rowCount = 20) {
  const screen = await screenOf(page);
  const isFilled = (column, row) => pixelAt(screen, 84 + 9 * column, 34 + 9 * row) !== 0;
  const rows = [...Array(rowCount).keys()];
  return [...Array(10).keys()].find((column) => rows.some((row) => isFilled(column, row)));
}

async function openClassic() {
  const { page } = await openPage({ start: "classic" });
  // The first key starts the sound, which on a busy machine would make a tap as long as a hold.
  await page.keyboard.press("Shift");
  await eventually(() => pieceColumn(page)).toBeDefined();
  // The piece comes into the well row by row, and is whole once it has left the top one.
  await eventually(() => pieceColumn(page, 1)).toBeUndefined();
  return { page, column: await pieceColumn(page) };
}

const inputsOf = (session) => String(session.script().data).match(/^(press|finger|lift).*/gm) ?? [];

test("each key press and click moves the piece one column, and a held key takes it to the wall", async () => {
  const { page, column } = await openClassic();
  for (let tap = 0; tap < 3; tap++) await page.keyboard.press("ArrowLeft");
  await eventually(() => pieceColumn(page)).toBe(column - 3);
  await page.getByRole("button", { name: "Right" }).click();
  await eventually(() => pieceColumn(page)).toBe(column - 2);
  for (let tap = 0; tap < 3; tap++) await page.keyboard.press("ArrowRight");
  await page.keyboard.down("ArrowLeft");
  await eventually(() => pieceColumn(page)).toBe(0);
});

test("losing focus releases held keys", async () => {
  const { page } = await openPage({});
  await page.keyboard.down("ArrowDown");
  await eventually(() => heldOn(page)).toEqual(["down"]);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await eventually(() => heldOn(page)).toEqual([]);
});

test("Enter works a tool that Tab reached, and is the game's again once a tool is used", async () => {
  const { page, session } = await openPage({});
  const sound = page.getByRole("button", { name: "Sound" });
  while (!(await sound.evaluate((button) => button === document.activeElement)))
    await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect(await sound.getAttribute("aria-pressed")).toBe("false");
  await page.keyboard.press("Enter");
  await sound.click();
  await page.keyboard.press("Space");
  await eventually(() => inputsOf(session)).toEqual(["press ok", "press menu"]);
  expect(await sound.getAttribute("aria-pressed")).toBe("true");
});

test("the mouse is the finger on a touch board, and the keyboard can be", async () => {
  const { page, session } = await openPage({ board: "cyd", start: "classic" });
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  const { width } = await page.locator("#screen").boundingBox();
  const scale = width / 320;
  await page.locator("#screen").click({ position: { x: 300.5 * scale, y: 10.5 * scale } });
  await expectText(page, "Paused");
  await eventually(() => inputsOf(session)).toEqual(["finger 96 88", "lift", "finger 300 10", "lift"]);
});

test("Space pauses and resumes on a board with no buttons", async () => {
  const { page } = await openPage({ board: "cyd", start: "classic" });
  await page.keyboard.press("Space");
  await expectText(page, "Paused");
  await page.keyboard.press("Space");
  await eventually(async () => showsText(await screenOf(page), "Paused")).toBe(false);
});

test("X, Z, C and Y work by their places on a Cyrillic or Greek layout, and by their letters on a Latin one", async () => {
  const { page, session } = await openPage({ start: "modern" });
  const keys = [
    ["ч", "KeyX", "x"],
    ["ζ", "KeyZ", "x"],
    ["с", "KeyC", "y"],
    ["υ", "KeyY", "y"],
    ["y", "KeyZ", "y"],
  ];
  for (const [key, code] of [["q", "KeyX"], ...keys])
    await page.evaluate(
      (init) => ["keydown", "keyup"].map((name) => dispatchEvent(new KeyboardEvent(name, init))),
      { key, code },
    );
  await eventually(() => inputsOf(session)).toEqual(keys.map(([, , button]) => `press ${button}`));
});

test("the wheel over the screen moves through a menu, and digits are typed on the keypad", async () => {
  const { page, session } = await openPage({});
  const typed = vi.spyOn(session, "type");
  const selected = async () => readMenu(await screenOf(page))?.selected.label;
  await eventually(selected).toBeDefined();
  const first = await selected();
  await page.locator("#screen").hover();
  await page.mouse.wheel(0, 100);
  await eventually(selected).not.toBe(first);
  await page.mouse.wheel(0, -100);
  await eventually(selected).toBe(first);
  await type(page, "4 7 Backspace");
  await eventually(() => typed.mock.calls.flat()).toEqual(["4", "7", "Backspace"]);
});

test("the choice of sound is remembered", async () => {
  const { page } = await openPage({});
  await page.getByRole("button", { name: "Sound", pressed: true }).click();
  await page.reload();
  await page.locator("#handheld").waitFor();
  expect(await page.locator("#sound").getAttribute("aria-pressed")).toBe("false");
});

test("a file chooser pauses the game, and time stands still until it has gone", async () => {
  const { page, session } = await openPage({ start: "modern" });
  const seen = vi.spyOn(session, "setSeen");
  await Promise.all([page.waitForEvent("filechooser"), page.getByText("Restore saves").click()]);
  await expectText(page, "Paused");
  await eventually(() => seen.mock.lastCall).toEqual([false]);
  await page.locator("#restore").dispatchEvent("cancel");
  await eventually(() => seen.mock.lastCall).toEqual([true]);
});

test("a tool that fails says so", async () => {
  const { page, session } = await openPage({});
  vi.spyOn(session, "screenshot").mockRejectedValue(new Error("no memory"));
  vi.spyOn(NODE_HOST, "encodeGif").mockRejectedValueOnce(new Error("no palette"));
  await page.getByText("Screenshot").click();
  await page.getByText("That failed (no memory)").waitFor();
  for (const name of ["Record GIF", "Stop and save"]) await page.getByRole("button", { name }).click();
  await page.getByText("The GIF could not be made (no palette)").waitFor();
});

test("a D-pad that is an axis plays beside an idle device", async () => {
  const { page } = await openPage({});
  await page.evaluate(() => {
    const pad = (index, axes) => ({ index, axes, mapping: "", buttons: [] });
    navigator.getGamepads = () => [pad(0, [-1, -1]), pad(1, [0, 0, -1, 0, 0, -1, 1, 0])];
  });
  await eventually(() => heldOn(page)).toEqual(["right"]);
});

test("a gamepad plays, and a diagonal is only sideways", async () => {
  const { page, session } = await openPage({ start: "modern" });
  for (const [pressed, held] of [
    [[14], "left"],
    [[13, 15], "right"],
    [[0], "ok"],
    [[9], "menu"],
  ]) {
    await page.evaluate((down) => {
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) }));
      navigator.getGamepads = () => [null, { buttons, axes: [0, 0] }];
    }, pressed);
    await eventually(() => heldOn(page)).toEqual([held]);
  }
  expect(inputsOf(session)).toEqual(["press left", "press right", "press ok", "press menu"]);
});
