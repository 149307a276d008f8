import { CHIPS, type ChipName } from "../../firmware/boards/chips.ts";
import { GpioMatrix } from "./gpio-matrix.ts";

export class Pin {
  mode: "input" | "input_pullup" | "input_pulldown" | "output" | "unset" = "unset";
  /** What the firmware drives it to. */
  output?: boolean;
  /** What a button or chip drives it to. */
  external?: boolean;
  /** Whether a chip is still holding it low, although what drove it has let go. */
  heldLow?: () => boolean;
  /** Some pins have no pull-up inside the chip, and need a resistor outside. */
  pullUp: "inside" | "outside" | "none" = "inside";
  readAnalog?: () => number;
  hertz = 0;
  /** On an ESP32, the peripheral's signal that it puts out in place of `output`. */
  signal?: number;
  onOutput?: (level: boolean) => void;

  constructor(readonly name: string) {}

  /** A pin that nothing drives or pulls reads low. */
  get level(): boolean {
    if (this.heldLow?.()) return false;
    const isPulledUp =
      this.pullUp === "outside" || (this.pullUp === "inside" && this.mode === "input_pullup");
    return this.output ?? this.external ?? isPulledUp;
  }

  write(level: boolean): void {
    this.output = level;
    this.hertz = 0;
    this.signal = undefined;
    this.onOutput?.(level);
  }
}

interface Watch {
  pin: Pin;
  edge: string;
  callback: (event: { state: boolean; time: number }) => void;
}

interface PwmOptions {
  freq: number;
  forceSoft?: boolean;
}

export function checkedPin(pin: unknown): Pin {
  if (!(pin instanceof Pin)) throw new Error("Invalid pin");
  return pin;
}

/** Espruino makes a pin an output unless its mode was stated, and a button would then short it. */
function checkedOutput(pin: unknown): Pin {
  const { name, mode } = checkedPin(pin);
  if (name.startsWith("BTN") && mode === "unset")
    throw new Error(`${name} would be driven against its button`);
  return checkedPin(pin);
}

/** The chip's pins, and Espruino's calls on them. */
export class Pins {
  readonly byName: Record<string, Pin>;
  readonly watches: Watch[] = [];

  constructor(
    private readonly chip: ChipName,
    externalPullUps = false,
  ) {
    const { names, internal = [], inputOnly = [] } = CHIPS[chip].pins;
    this.byName = Object.fromEntries([...names, ...internal].map((name) => [name, new Pin(name)]));
    for (const name of inputOnly) this.byName[name].pullUp = externalPullUps ? "outside" : "none";
  }

  /** Drives a pin from outside. Returns the calls that its watches are owed. */
  drive(pin: Pin, level: boolean | undefined, time: number): (() => void)[] {
    const before = pin.level;
    pin.external = level;
    const state = pin.level;
    if (state === before) return [];
    return this.watches
      .filter((watch) => watch.pin === pin && watch.edge !== (state ? "falling" : "rising"))
      .map((watch) => () => watch.callback({ state, time }));
  }

  globals(): object {
    const matrix = this.chip === "ESP32" ? new GpioMatrix(this.byName) : undefined;
    return {
      ...this.byName,
      ...matrix?.globals(),
      pinMode: (pin: unknown, mode: Pin["mode"]) => void (checkedPin(pin).mode = mode),
      digitalRead: (pin: unknown) => Number(checkedPin(pin).level),
      analogRead: (pin: unknown) => {
        const { name, readAnalog } = checkedPin(pin);
        return CHIPS[this.chip].pins.analog?.includes(name) ? (readAnalog?.() ?? 0) : NaN;
      },
      digitalWrite: (pin: unknown, level: unknown) => checkedPin(pin).write(!!level),
      analogWrite: (pin: unknown, duty: number, { freq, forceSoft }: PwmOptions) => {
        if (checkedOutput(pin).name.startsWith("BTN") && !forceSoft)
          throw new Error("A button's pin has no hardware PWM");
        const isDac = CHIPS[this.chip].pins.noTone?.includes(checkedPin(pin).name);
        checkedPin(pin).hertz = duty > 0 && duty < 1 && !isDac ? freq : 0;
        if (!isDac) matrix?.makeTone(checkedPin(pin), checkedPin(pin).hertz);
      },
      clearWatch: () => void this.watches.splice(0),
      setWatch: (callback: Watch["callback"], pin: unknown, options: Record<string, unknown>) => {
        const { name } = checkedPin(pin);
        const { noWatch = [], watchesByNumber } = CHIPS[this.chip].pins;
        const clashes =
          watchesByNumber && this.watches.some((other) => other.pin.name.slice(1) === name.slice(1));
        if (noWatch.includes(name) || clashes) throw new Error(`Unable to set watch on ${name}`);
        if (options.debounce !== 0 || options.repeat !== true || typeof options.edge !== "string") {
          throw new Error("setWatch's defaults differ by pin: state an edge, debounce: 0 and repeat: true");
        }
        return this.watches.push({ pin: checkedPin(pin), edge: options.edge, callback });
      },
    };
  }
}
