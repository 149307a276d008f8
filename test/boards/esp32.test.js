import { describe, expect, it } from "vitest";
import { withSetup } from "../../toolchain/formats/setup.ts";
import { build, Handheld, play } from "../support/handheld.js";

const CLOSED = { accessPoint: false, telnet: false, bluetooth: false, console: false };

describe.each(["esp32-ili9341", "cyd", "esp32c3-ssd1306", "esp32s3-st7789"])("the radios of %s", (name) => {
  it.each([true, false])("answer nobody on any boot (Bluetooth enabled: %s)", async (isEnabled) => {
    const { board } = await play(name);
    board.isBluetoothEnabled = isEnabled;
    for (const restart of [() => board.boot(), () => board.exit()]) {
      restart();
      expect(board.radios.open).toMatchObject({ accessPoint: false, telnet: false, console: false });
      board.advance(1000);
      expect([board.radios.open, board.fault]).toEqual([CLOSED, undefined]);
    }
    board.radios.disconnect().forEach((call) => call());
    expect(board.radios.open).toEqual(CLOSED);
  });

  it("are left alone for a maker who keeps them", async () => {
    const handheld = new Handheld(withSetup(await build(name), { keepsRadios: true }));
    expect(handheld.advance(2000).board.radios.open).toEqual({
      accessPoint: true,
      telnet: name !== "esp32c3-ssd1306",
      bluetooth: true,
      console: true,
    });
  });
});

it.each(["esp32c3-ssd1306", "esp32s3-st7789"])(
  "%s never sleeps for 10 ms while its screen is on",
  async (name) => {
    const handheld = await play(name);
    const { clock } = handheld.board;
    const expectAlert = () => {
      for (let step = 0; step < 30; step++)
        expect(clock.nextDue() - (handheld.advance(7), clock.now)).toBeLessThan(10);
    };
    expectAlert();
    handheld.advance(181_000);
    expect(clock.nextDue()).toBe(Infinity);
    handheld.tap("ok");
    expectAlert();
  },
);
