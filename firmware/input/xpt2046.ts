// The resistive touch controller. Its interrupt pin is low during a touch, and only then is it read.
import { liftFinger, putFinger } from "../../src/platform/touch";
import { TOUCH_CS, TOUCH_IRQ, TOUCH_MISO, TOUCH_MOSI, TOUCH_SCK } from "../wiring.const";

const READ_X = 0x90;
const READ_Y = 0xd0;
const POLL_MS = 10;
/** Of 4096. Two readings further apart than this were taken while the contact was making or breaking. */
const STEADY = 60;

export function watchXpt2046(): void {
  const bus = new SPI();
  let poller = 0;

  function poll(): void {
    const reply = bus.send([READ_X, 0, READ_Y, 0, READ_X, 0, READ_Y, 0, 0], TOUCH_CS);
    // Each 12-bit result follows its command after one busy bit.
    const result = (index: number): number => (reply[index * 2 + 1] << 5) | (reply[index * 2 + 2] >> 3);
    if (digitalRead(TOUCH_IRQ)) {
      clearTimeout(poller);
      poller = 0;
      liftFinger();
    } else if (Math.abs(result(0) - result(2)) + Math.abs(result(1) - result(3)) < STEADY) {
      putFinger(result(2), result(3));
    }
  }

  bus.setup({ sck: TOUCH_SCK, mosi: TOUCH_MOSI, miso: TOUCH_MISO });
  pinMode(TOUCH_IRQ, "input");
  // A command with its power-down bits clear leaves the interrupt enabled.
  bus.send([READ_X, 0, 0], TOUCH_CS);
  setWatch(
    () => {
      // A conversion pulls the pin low too, so an edge alone is no touch.
      if (!poller && !digitalRead(TOUCH_IRQ)) poller = setInterval(poll, POLL_MS);
    },
    TOUCH_IRQ,
    { edge: "falling", debounce: 0, repeat: true },
  );
}
