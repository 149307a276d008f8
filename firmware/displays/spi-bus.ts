// The display's SPI bus, which a touch chip may share.
import {
  CS,
  MOSI,
  SCK,
  SHARES_BUS,
  SPI_BAUD,
  SPI_BUS,
  SPI_MODE,
  TOUCH_CS,
  TOUCH_MISO,
} from "../wiring.const";

/** The XPT2046 takes at most 2.5 MHz. */
const TOUCH_BAUD = 2000000;

export function setUpBus(): void {
  if (SHARES_BUS) SPI_BUS.setup({ sck: SCK, mosi: MOSI, miso: TOUCH_MISO, baud: SPI_BAUD, mode: SPI_MODE });
  else if (SPI_MODE) SPI_BUS.setup({ sck: SCK, mosi: MOSI, baud: SPI_BAUD, mode: SPI_MODE });
  else SPI_BUS.setup({ sck: SCK, mosi: MOSI, baud: SPI_BAUD });
  // On an ESP32 the clock takes its resting level only with the first byte. No chip is listening yet.
  if (SPI_MODE) SPI_BUS.write(0);
}

/** Takes the bus from the display for one exchange with the touch chip. */
export function askOnSharedBus(bytes: Uint8Array): Uint8Array {
  digitalWrite(CS, 1);
  SPI_BUS.setup({ sck: SCK, mosi: MOSI, miso: TOUCH_MISO, baud: TOUCH_BAUD });
  const reply = SPI_BUS.send(bytes, TOUCH_CS);
  setUpBus();
  digitalWrite(CS, 0);
  return reply;
}
