// Reads the resistive touch controller. Its interrupt pin is low during a touch, and it is polled only then.
import { forgetFinger, liftFinger, putFinger } from "../../src/platform/touch";
import { TOUCH_CS, TOUCH_IRQ, TOUCH_MISO, TOUCH_MOSI, TOUCH_SCK } from "../wiring.const";
import { BURST, FIRST_X, FIRST_Y, PRESSURE_AFTER, PRESSURE_BEFORE } from "./xpt2046.const";

const POLL_MS = 10;
/**
 * Under a lighter touch than this, the contact is still being made or broken. Its position is then wrong,
 * however steady it looks.
 */
const LEAST_PRESSURE = 400;

let reply: Uint8Array;

/** Each 12-bit result follows its command after one busy bit. */
function result(conversion: number): number {
  return (reply[conversion * 2 + 1] << 5) | (reply[conversion * 2 + 2] >> 3);
}

function isFirm(conversion: number): boolean {
  return result(conversion) + 4095 - result(conversion + 1) >= LEAST_PRESSURE;
}

/** The mean of the closest two of an axis's three conversions. */
function bestTwo(conversion: number): number {
  const first = result(conversion);
  const second = result(conversion + 1);
  const third = result(conversion + 2);
  const low = Math.min(first, second, third);
  const high = Math.max(first, second, third);
  const middle = first + second + third - low - high;
  return (middle + (middle - low < high - middle ? low : high)) >> 1;
}

export function watchXpt2046(): void {
  const bus = new SPI();
  let poller = 0;

  function poll(): void {
    reply = bus.send(BURST, TOUCH_CS);
    // A reading that is too light leaves the finger where it was. So a pressure that wavers around the limit
    // does not make a second tap.
    if (isFirm(PRESSURE_BEFORE) && isFirm(PRESSURE_AFTER)) {
      putFinger(bestTwo(FIRST_X), bestTwo(FIRST_Y));
    } else if (digitalRead(TOUCH_IRQ)) {
      clearTimeout(poller);
      poller = 0;
      liftFinger();
    }
  }

  forgetFinger();
  bus.setup({ sck: TOUCH_SCK, mosi: TOUCH_MOSI, miso: TOUCH_MISO });
  pinMode(TOUCH_IRQ, "input");
  // This reading is thrown away. It is taken because its last command enables the interrupt.
  bus.send(BURST, TOUCH_CS);
  setWatch(
    () => {
      // A conversion pulls the pin low too, so an edge alone is no touch.
      if (poller || digitalRead(TOUCH_IRQ)) return;
      poller = setInterval(poll, POLL_MS);
      poll();
    },
    TOUCH_IRQ,
    { edge: "falling", debounce: 0, repeat: true },
  );
}
