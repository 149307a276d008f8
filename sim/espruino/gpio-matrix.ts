// The ESP32's registers that choose each pin's signal, GPIO_FUNCn_OUT_SEL_CFG_REG. No other address is modelled.
import type { Pin } from "./pins.ts";

const FIRST_SELECTOR = 0x3ff44530;
/** SIG_GPIO_OUT_IDX: the pin follows `digitalWrite`. */
const PLAIN_OUTPUT = 256;
/** LEDC_HS_SIG_OUT5_IDX. Espruino gives that channel, and the next two, to the first pins that make a tone. */
const FIRST_TONE_SIGNAL = 76;

export class GpioMatrix {
  private readonly channels: { owner: Pin; hertz: number }[] = [];

  constructor(private readonly pins: Record<string, Pin>) {}

  /** A channel runs on when its own pin is taken off it. */
  makeTone(owner: Pin, hertz: number): void {
    let index = this.channels.findIndex((channel) => channel.owner === owner);
    if (index < 0) index = this.channels.length;
    this.channels[index] = { owner, hertz };
    owner.signal = FIRST_TONE_SIGNAL + index;
    for (const pin of Object.values(this.pins)) if (pin.signal === owner.signal) pin.hertz = hertz;
  }

  private pinAt(address: number): Pin {
    const pin = this.pins[`D${(address - FIRST_SELECTOR) / 4}`];
    if (!pin) throw new Error(`0x${address.toString(16)} selects no pin's signal`);
    return pin;
  }

  globals(): object {
    return {
      peek32: (address: number) => this.pinAt(address).signal ?? PLAIN_OUTPUT,
      poke32: (address: number, signal: number) => {
        const pin = this.pinAt(address);
        const isOutput = pin.output !== undefined;
        pin.signal = signal;
        pin.hertz = (isOutput && this.channels[signal - FIRST_TONE_SIGNAL]?.hertz) || 0;
      },
    };
  }
}
