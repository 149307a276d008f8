// The Cheap Yellow Display's driver against a panel that is noisy as a finger lands and lifts.
import { expect, it } from "vitest";
import { STOCK_PROFILES } from "../../toolchain/profiles/stock.ts";
import { extendProfile } from "../../toolchain/formats/profile/extend.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { play } from "../support/handheld.js";

const PLACE = { x: 160, y: 200 };

/** The hardware check leaves a dot wherever the firmware believes the finger to be. */
async function checkScreen(seed, poorContactMs) {
  const handheld = await play("cyd", { hardwareCheck: true, seed, recorded: true });
  handheld.do("touch 9 9, touch 32 32, touch 288 32, touch 32 208, touch 288 208, wait 400");
  if (poorContactMs) handheld.board.circuit.touchChip.poorContactMs = poorContactMs;
  return handheld;
}

it.each([undefined, 35])("takes a touch for its one place, with poor contact for %s ms", async (poorMs) => {
  const untouched = (await checkScreen(1)).screenHash();
  const dotted = (await checkScreen(1)).setFinger(PLACE).advance(10).screenHash();
  expect(dotted).not.toBe(untouched);
  const handheld = await checkScreen(2, poorMs);
  for (let heldMs = 50; heldMs < 150; heldMs++)
    handheld.setFinger(PLACE).advance(heldMs).setFinger().advance(60);
  expect(handheld.screenHash()).toBe(dotted);
  expect(new Set(handheld.touchReplies.map(String)).size).toBeGreaterThan(200);
});

it("takes no notice of a brush that never gets firm, and then stops reading", async () => {
  const handheld = await checkScreen(3, 35);
  const untouched = handheld.screenHash();
  for (let heldMs = 1; heldMs < 35; heldMs++)
    handheld.setFinger(PLACE).advance(heldMs).setFinger().advance(60);
  expect(handheld.screenHash()).toBe(untouched);
  const readings = handheld.touchReplies.length;
  expect(handheld.advance(1000).touchReplies).toHaveLength(readings);
});

it("tells apart two touches of 15 ms that are 15 ms apart, as recordings have them", async () => {
  const handheld = (await play("cyd", { hardwareCheck: true })).do("touch 160 120, wait 400");
  handheld.do("finger 32 32, wait 15, lift, wait 15, finger 288 32, wait 15, lift, wait 15");
  expect(handheld.shows("3 of 4")).toBe(true);
});

it("gives the same noise for the same seed, and other noise for another", async () => {
  const noise = async (seed) => (await checkScreen(seed)).do("touch 160 200").touchReplies;
  expect(await noise(5)).toEqual(await noise(5));
  expect(await noise(5)).not.toEqual(await noise(6));
});

it("keeps the LED dark, but leaves a pin of it to a profile that uses it", async () => {
  const { byName } = (await play("cyd")).board.circuit.pins;
  expect([byName.D4.output, byName.D16.output, byName.D17.output]).toEqual([true, true, true]);
  expect(extendProfile({ extends: "cyd", pins: { piezo: "D16" } }, "own", STOCK_PROFILES).unusedLeds).toEqual(
    ["D4", "D17"],
  );
});

it("asks for 40 MHz only on the bus's own pins", () => {
  expect(loadProfile("cyd").baud).toBe(40_000_000);
  expect(extendProfile({ extends: "cyd", rotate: 180 }, "own", STOCK_PROFILES).baud).toBe(40_000_000);
  expect(extendProfile({ extends: "cyd", pins: { sck: "D22" } }, "own", STOCK_PROFILES).baud).toBeUndefined();
});
