// Reads the resistive touch controller. Its interrupt pin is low during a touch, and it is polled only then.
// Where that pin is not wired, it is polled all the time.
import { forgetFinger, liftFinger, putFinger } from "../../src/platform/touch";
import { askOnSharedBus } from "../displays/spi-bus";
import {
  HAS_TOUCH_IRQ,
  SHARES_BUS,
  TOUCH_CS,
  TOUCH_IRQ,
  TOUCH_MISO,
  TOUCH_MOSI,
  TOUCH_SCK,
} from "../wiring.const";
import { BURST, FIRST_X, FIRST_Y, PRESSURE_AFTER, PRESSURE_BEFORE } from "./xpt2046.const";

/** A reading costs more where the bus must change its speed for it, or where the readings never stop. */
const POLL_MS = SHARES_BUS || !HAS_TOUCH_IRQ ? 15 : 10;
/**
 * Under a lighter touch than this, the contact is still being made or broken. Its position is then wrong,
 * however steady it looks.
 */
const LEAST_PRESSURE = 400;
/** The first half of a pressure is this near to 0 while nothing touches the panel. */
const MOST_WITHOUT_TOUCH = 20;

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

function openOwnBus(): (bytes: Uint8Array) => Uint8Array {
  const bus = new SPI();
  bus.setup({ sck: TOUCH_SCK, mosi: TOUCH_MOSI, miso: TOUCH_MISO });
  return (bytes) => bus.send(bytes, TOUCH_CS);
}

let poller = 0;

export function watchXpt2046(): void {
  const ask = SHARES_BUS ? askOnSharedBus : openOwnBus();

  // Each reading sets the timer for the next. An interval would leave a game no time, if a reading took as long as that.
  function poll(): void {
    poller = 0;
    reply = ask(BURST);
    const isTouched = isFirm(PRESSURE_BEFORE) && isFirm(PRESSURE_AFTER);
    // A reading that is too light leaves the finger where it was. So a pressure that wavers around the limit
    // does not make a second tap.
    const isLifted =
      !isTouched && (HAS_TOUCH_IRQ ? digitalRead(TOUCH_IRQ) : result(PRESSURE_AFTER) < MOST_WITHOUT_TOUCH);
    if (!isLifted || !HAS_TOUCH_IRQ) poller = setTimeout(poll, POLL_MS);
    if (isTouched) putFinger(bestTwo(FIRST_X), bestTwo(FIRST_Y));
    else if (isLifted) liftFinger();
  }

  forgetFinger();
  if (poller) clearTimeout(poller);
  poller = HAS_TOUCH_IRQ ? 0 : setTimeout(poll, POLL_MS);
  if (!HAS_TOUCH_IRQ) return;
  pinMode(TOUCH_IRQ, "input");
  // This reading is thrown away. It is taken because its last command enables the interrupt.
  ask(BURST);
  setWatch(
    () => {
      // A conversion pulls the pin low too, so an edge alone is no touch.
      if (!poller && !digitalRead(TOUCH_IRQ)) poll();
    },
    TOUCH_IRQ,
    { edge: "falling", debounce: 0, repeat: true },
  );
}
