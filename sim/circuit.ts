// Wires a profile's chips to its pins, as a maker would.
import { screenOf } from "../firmware/boards/displays.ts";
import { DEFAULT_I2C_ADDRESS } from "../firmware/boards/orientation.ts";
import type { PinRole, Profile } from "../firmware/boards/profile.ts";
import { Oled, OLED_MODELS } from "./chips/oled.ts";
import { Stick } from "./chips/stick.ts";
import { Tft, type Panel } from "./chips/tft.ts";
import { tftModelOf } from "./chips/tft-models.ts";
import { Xpt2046 } from "./chips/xpt2046.ts";
import { noWork } from "./cost/work.ts";
import { Bangle } from "./espruino/bangle.ts";
import { bangleColour, BuiltInScreen, pixlColour } from "./espruino/built-in-screen.ts";
import { makeI2c, makeSpi, type BusListener } from "./espruino/buses.ts";
import { Pins, type Pin } from "./espruino/pins.ts";
import type { Display } from "./picture.ts";

export interface Circuit {
  pins: Pins;
  pin(role: PinRole): Pin | undefined;
  display: Display;
  touchChip?: Xpt2046;
  stick?: Stick;
  bangle?: Bangle;
  /** What this board adds to Espruino's globals. */
  globals: object;
}

/** The simulated module is the one that the profile's options are right for. Its turn undoes the picture's. */
export function panelOf({ rotate = 0, mirror, bgr, invert }: Profile): Panel {
  return { turn: -rotate, mirrored: !!mirror, bgr: !!bgr, inverted: !!invert };
}

export function wireCircuit(
  profile: Profile,
  now: () => number,
  listener: BusListener,
  seed: number,
  work = noWork(),
): Circuit {
  const pins = new Pins(profile.chip, profile.externalPullUps);
  const pin = (role: PinRole): Pin | undefined => pins.byName[profile.pins[role] ?? ""];
  const { width, height } = screenOf(profile);
  const stick = profile.pins.stickX
    ? new Stick({ x: pin("stickX"), y: pin("stickY") }, { x: profile.flipStickX, y: profile.flipStickY })
    : undefined;
  const circuit = (display: Display, globals: object, parts = {}): Circuit => ({
    pins,
    pin,
    display,
    stick,
    globals: { ...pins.globals(), ...globals },
    ...parts,
  });

  if (profile.display === "pixljs") {
    const screen = new BuiltInScreen(width, height, 1, pixlColour, listener, work);
    const Pixl = { setLCDPower: (on: boolean) => screen.setPower(on) };
    // Espruino's hidden root holds the screen that its console draws on.
    return circuit(screen, { g: screen.g, Pixl, "\xff": { gfx: screen.g } });
  }
  if (profile.display === "banglejs2") {
    const screen = new BuiltInScreen(width, height, 16, bangleColour, listener, work);
    const bangle = new Bangle(now);
    return circuit(screen, { g: screen.g, Bangle: bangle.api() }, { bangle });
  }

  const panel = panelOf(profile);
  const bus = profile.bus ?? "";
  if (profile.display in OLED_MODELS) {
    const wires = { scl: pin("scl"), sda: pin("sda"), address: profile.address ?? DEFAULT_I2C_ADDRESS };
    const oled = new Oled(OLED_MODELS[profile.display], wires, panel);
    return circuit(oled, { [bus]: makeI2c([oled], listener, work) });
  }
  const wiring = {
    sck: pin("sck"),
    mosi: pin("mosi"),
    cs: pin("cs"),
    dc: pin("dc"),
    rst: pin("rst"),
    backlight: pin("backlight"),
  };
  const lcd = new Tft(tftModelOf(profile), wiring, panel, now);
  const touchWiring = {
    sck: pin("touchSck"),
    mosi: pin("touchMosi"),
    miso: pin("touchMiso"),
    cs: pin("touchCs"),
  };
  const touchChip = profile.touch && new Xpt2046(touchWiring, height, now, seed);
  const irq = pin("touchIrq");
  if (irq && touchChip) {
    irq.external = true;
    irq.heldLow = () => touchChip.lifting && touchChip.interruptEnabled;
  }
  const chips = touchChip ? [lcd, touchChip] : [lcd];
  function SPI(): object {
    return makeSpi(chips, listener, work);
  }
  return circuit(lcd, { [bus]: makeSpi(chips, listener, work), SPI }, { touchChip });
}
