import type { Work } from "../cost/work.ts";
import { countBursts, longestBurst, toBytes } from "./bytes.ts";
import { checkedPin, Pin } from "./pins.ts";

export interface SpiSetup {
  sck?: Pin;
  mosi?: Pin;
  miso?: Pin;
  baud?: number;
  mode?: number;
}

export interface SpiChip {
  sck?: Pin;
  mosi?: Pin;
  miso?: Pin;
  /** Returns what it sends back, if it does. */
  transfer(bytes: Uint8Array, setup: SpiSetup): Uint8Array | undefined;
}

export interface I2cChip {
  scl?: Pin;
  sda?: Pin;
  address: number;
  receive(bytes: Uint8Array): void;
}

/** Hears each write: the bytes, the pin held low or the address, and the arguments that the bytes came from. */
export type BusListener = (bytes: Uint8Array, target: string | number, parts?: unknown[]) => void;

/** An ESP32 refuses a longer string or buffer. */
const LONGEST_SPI_BURST = 4092;
/** Espruino's rate for an I2C that states none. */
const DEFAULT_BITRATE = 100_000;
/** Only an SPI in software states none. This is a guess at its four pin calls for each bit. */
const SOFTWARE_BAUD = 500_000;
/** A byte and its acknowledgement. */
const I2C_BITS = 9;

/** A chip hears a bus only if the bus was set up on the pins that it is wired to. */
export function makeSpi(chips: SpiChip[], listener: BusListener, work: Work): object {
  let setup: SpiSetup | undefined;

  function transfer(args: unknown[]): number[] | undefined {
    if (!setup) throw new Error("SPI is used before its setup");
    const select = args.at(-1) instanceof Pin ? checkedPin(args.pop()) : undefined;
    if (longestBurst(args) > LONGEST_SPI_BURST) throw new Error("SPI Send Error 258");
    const bytes = toBytes(args);
    const bus = setup;
    work.spiTransaction += countBursts(args);
    work.spiByte += bytes.length;
    work.wireMicrosecond += (bytes.length * 8e6) / (bus.baud ?? SOFTWARE_BAUD);
    listener(bytes, select?.name ?? "", args);
    select?.write(false);
    let heard: number[] | undefined;
    for (const chip of chips) {
      const reply = chip.sck === bus.sck && chip.mosi === bus.mosi && chip.transfer(bytes, bus);
      if (reply && chip.miso === bus.miso) heard = [...reply];
    }
    select?.write(true);
    return heard;
  }

  return {
    setup: (options: SpiSetup) => void (setup = options),
    write: (...args: unknown[]) => void transfer(args),
    send: (data: Uint8Array, select: Pin) =>
      Uint8Array.from(transfer([data, select]) ?? data.map(() => 0xff)),
  };
}

export function makeI2c(chips: I2cChip[], listener: BusListener, work: Work): object {
  let setup: { scl?: Pin; sda?: Pin; bitrate?: number } | undefined;
  return {
    setup: (options: typeof setup) => void (setup = options),
    writeTo(address: number, ...data: unknown[]) {
      const chip = chips.find(
        (wired) => wired.scl === setup?.scl && wired.sda === setup?.sda && wired.address === address,
      );
      if (!chip) throw new Error("Timeout on I2C Write Transmit Mode 2");
      const bytes = toBytes(data);
      // The address goes first.
      work.wireMicrosecond += ((1 + bytes.length) * I2C_BITS * 1e6) / (setup?.bitrate ?? DEFAULT_BITRATE);
      listener(bytes, address, data);
      chip.receive(bytes);
    },
  };
}
