import { expect, it } from "vitest";
import { FakeBoard } from "../flasher/fake-board.js";
import { espImage, FakeBootloader, partitionTable } from "../flasher/fake-bootloader.js";
import { hostSite } from "./site.js";
import { openInstaller } from "./stand-ins.js";

const site = hostSite("--board", "cyd,esp32s3-st7789");

const filesFor = (chipId) => [
  espImage(chipId, "boot", 20_000),
  partitionTable(),
  espImage(chipId, "Espruino ", 99_000),
];

async function give({ page, outcome }, files) {
  await page
    .locator("#blank-files")
    .setInputFiles(
      files.map((buffer, index) => ({ name: `${index}.bin`, mimeType: "application/octet-stream", buffer })),
    );
  return outcome();
}

async function write({ click, press, page }) {
  await click("Erase and write Espruino");
  await page.getByText("This erases all that is on the board").waitFor();
  return press("Erase the board");
}

it("a blank ESP32 is offered Espruino, and then takes the games", async () => {
  const chip = new FakeBootloader();
  const installer = await openInstaller(site, /Yellow/, chip);
  expect(await installer.press("Install")).toMatch(/No board answered.*needs Espruino first/);
  expect(await give(installer, filesFor(9))).toMatch(/0.bin is for the ESP32-S3/);
  expect(await give(installer, filesFor(0))).toMatch(/These files suit the ESP32/);
  expect(chip.erased).toBe(false);
  expect(await write(installer)).toMatch(/^Espruino is on the board/);
  // The port is asked for again, and the chip is restarted at the end.
  expect(installer.desk.steps.filter((step) => step === "choose")).toHaveLength(2);
  expect(installer.desk.steps.at(-1)).toBe("reset");
  const [bootloader, table, program] = filesFor(0);
  expect([chip.erased, chip.written]).toEqual([
    true,
    new Map([
      [0x1000, bootloader],
      [0x8000, table],
      [0x10000, program],
    ]),
  ]);

  installer.desk.plugIn(new FakeBoard({ id: "ESP32" }));
  expect(await installer.press("Install")).toMatch(/^The games are installed/);
});

it("another chip than the chosen one is not erased", async () => {
  const chip = new FakeBootloader();
  const installer = await openInstaller(site, /ESP32-S3/, chip);
  await give(installer, filesFor(9));
  expect(await write(installer)).toMatch(
    /has an ESP32, and the files are for the ESP32-S3. Nothing was erased/,
  );
  expect(chip.erased).toBe(false);
});

it("a file that arrives damaged is reported", async () => {
  const chip = new FakeBootloader().on("written", (data) => (data[99] ^= 1));
  const installer = await openInstaller(site, /Yellow/, chip);
  await give(installer, filesFor(0));
  expect(await write(installer)).toMatch(/Writing Espruino failed \(MD5.*try again/);
});
