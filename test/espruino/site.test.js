// The site's installer in Chromium, against the real interpreter.
import { EventEmitter } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { BoardConsole } from "../../toolchain/flasher/console.ts";
import { decodeBackup, encodeBackup } from "../../toolchain/formats/saves/backup.ts";
import { download } from "../browser/browser.js";
import { hostSite } from "../browser/site.js";
import { openInstaller } from "../browser/stand-ins.js";
import { scratchFolder } from "../support/command.js";
import { flashImage } from "../support/interpreter.js";
import { spawnInterpreter } from "./interpreter-process.js";
import { PROFILE, STAND_INS } from "./pico-stand-ins.js";

const site = hostSite("--board", PROFILE.name);

it("installs through a pulled cable, starts the games, and moves saves", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "espruino.flash"), flashImage(new Map([[".boot0", Buffer.from(STAND_INS)]])));
  const { stdin, stdout } = spawnInterpreter(folder);
  let untilPulled = 30_000;
  const device = Object.assign(new EventEmitter(), {
    write(text) {
      stdin.write(text, "latin1");
      if ((untilPulled -= text.length) > 0) return;
      untilPulled = Infinity;
      device.emit("lost");
    },
  });
  stdout.on("data", (data) => device.emit("received", data.toString("latin1")));

  const { page, press } = await openInstaller(site, /Pico/, device);
  expect(await press("Install")).toMatch(/is LINUX, but/);
  await page.getByText("More options").click();
  await page.getByLabel("Skip the checks").check();
  expect(await press("Install")).toMatch(/was lost/);
  expect(await press("Install")).toMatch(/^The games are installed/);

  const records = [{ game: "", part: 1, payload: Buffer.from("1   ") }];
  const buffer = Buffer.from(encodeBackup(records));
  await page
    .locator("#install-backup-file")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
  expect(await press("Replace them")).toMatch(/saves are on the board/);
  expect(await press("Install")).toMatch(/^The games are installed/);
  expect(decodeBackup(String(await download(page, "Back up saves")), "it")).toEqual(records);
  expect(await new BoardConsole(device, "it").evaluate("busWrites")).toBeGreaterThan(2);
});
