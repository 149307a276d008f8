import { expect, it } from "vitest";
import { countBursts } from "../../sim/espruino/bytes.ts";
import { counter, writeGame } from "../own/games.js";
import { play } from "../support/handheld.js";

it("an ESP32 fills its whole screen in 80 transactions", async () => {
  const source = counter("act = () => arcade.fill(0, 0, arcade.WIDTH, arcade.HEIGHT, arcade.WHITE);");
  const games = writeGame("filler", { "index.ts": source.replace("      draw();\n", "") });
  const handheld = await play("esp32-ili9341", { games, start: "filler" });
  let count = 0;
  handheld.board.onBus = (bytes, target, parts) => (count += countBursts(parts));
  expect(new Set(handheld.tap("left").picture().rgb)).toEqual(new Set([255]));
  expect(count).toBe(80);
});
