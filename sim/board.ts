import { CHIPS } from "../firmware/boards/chips.ts";
import { buttonsOf, hasChords, type ButtonName, type Profile } from "../firmware/boards/profile.ts";
import { BOOT_FILE, type Build } from "../toolchain/formats/image.ts";
import { wireCircuit, type Circuit } from "./circuit.ts";
import { Cost } from "./cost/cost.ts";
import { noWork } from "./cost/work.ts";
import type { BusListener } from "./espruino/buses.ts";
import { Clock } from "./espruino/clock.ts";
import { FlashMemory } from "./espruino/flash-memory.ts";
import { Interpreter } from "./espruino/interpreter.ts";
import { Radios } from "./espruino/radios.ts";
import { forV8 } from "./espruino/scripts.ts";
import { Storage } from "./espruino/storage.ts";
import { Fault } from "./fault.ts";
import { Microphone } from "./microphone.ts";
import type { Picture } from "./picture.ts";
import { Probes } from "./probes.ts";
import type { NewRealm } from "./realm.ts";

const LONGEST_BOOT_MS = 2000;
/** The two buttons that make up each one that a board with only four lacks. */
const CHORDS: Partial<Record<ButtonName, ButtonName[]>> = { ok: ["left", "right"], menu: ["up", "down"] };
const TILTS: Partial<Record<ButtonName, [axis: "x" | "y", way: number]>> = {
  left: ["x", -1],
  right: ["x", 1],
  up: ["y", -1],
  down: ["y", 1],
};

/** A simulated handheld. Time passes only in `advance`, so the same seed and calls give the same pixels. */
export class Board {
  readonly storage: Storage;
  readonly flash: FlashMemory;
  readonly buttons: ButtonName[];
  /** Running totals since the board was made. */
  readonly meters = { busBytes: 0, wakeUps: 0 };
  /** What a real board would have had to do. The interpreter's part is counted only once `modelCost` is called. */
  readonly work = noWork();
  /** The first error that the firmware did not catch since it booted. */
  fault?: Fault;
  /** A game has called `trace`. */
  onPrint?: (line: string) => void;
  onBus?: BusListener;
  onTouchReply?: (reply: Uint8Array) => void;
  onTone?: (hertz: number) => void;

  /** What is really wired up, from the next boot on, if that is not what the firmware was built for. */
  hardware?: Profile;

  /** Whether an ESP32 starts its Bluetooth, from the next boot on. */
  isBluetoothEnabled = true;

  radios?: Radios;
  clock!: Clock;
  circuit!: Circuit;
  probes!: Probes;
  private cost?: Cost;
  private readonly microphones: Microphone[] = [];
  private msBeforeBoot = 0;
  private interpreter!: Interpreter;
  private randomState: number;
  private restartWanted = false;
  private pastRevisions = 0;

  /** `firstFile` is what the board runs at each boot, which an image's manifest gives as `starts`. */
  constructor(
    readonly profile: Profile,
    private readonly newRealm: NewRealm,
    seed: number,
    private readonly firstFile = BOOT_FILE,
    private readonly scripts: Build["scripts"] = {},
  ) {
    this.storage = new Storage(CHIPS[profile.chip].storageBytes, this.work);
    this.flash = new FlashMemory(CHIPS[profile.chip], this.storage);
    this.buttons = buttonsOf(profile);
    this.randomState = seed % 2 ** 32;
  }

  /** Call it before the first boot. The program then runs with counters in it, which slows a boot. */
  modelCost(): Cost {
    return (this.cost ??= new Cost(this.profile.chip, this.work));
  }

  /** Call it before the first boot. */
  listen(): Microphone {
    const microphone = new Microphone(() => this.msBeforeBoot + (this.clock?.now ?? 0));
    this.microphones.push(microphone);
    return microphone;
  }

  /** Also the way to cut the power: nothing of the running program is told, and only the flash survives. */
  boot(): void {
    this.pastRevisions = this.circuit ? this.revision + 1 : 0;
    this.msBeforeBoot += this.clock?.now ?? 0;
    this.clock = new Clock();
    this.circuit = wireCircuit(
      this.hardware ?? this.profile,
      () => this.clock.now,
      (bytes, target, parts) => {
        this.meters.busBytes += bytes.length;
        this.onBus?.(bytes, target, parts);
      },
      this.randomState,
      this.work,
    );
    this.circuit.display.reportsStrayPixels = !this.hardware;
    if (this.circuit.touchChip) this.circuit.touchChip.onReply = (reply) => this.onTouchReply?.(reply);
    const hooks = {
      hardwareRandom: () => this.nextRandom(),
      restart: () => void (this.restartWanted = true),
      print: (line: string) => this.onPrint?.(line),
      forV8: (code: string) => forV8(code, this.scripts, this.cost),
    };
    const realm = this.newRealm();
    this.probes = new Probes(CHIPS[this.profile.chip], this.work);
    const { radios } = CHIPS[this.profile.chip];
    this.radios = radios && new Radios(radios, this.isBluetoothEnabled, () => this.clock.now);
    const globals = { ...this.circuit.globals, ...this.probes.globals, ...this.radios?.globals() };
    this.interpreter = new Interpreter(realm, this, this.clock, hooks, globals, this.radios?.modules());
    this.cost?.watch(realm.global);
    this.fault = undefined;
    this.storage.powerFailed = false;
    this.storage.bytesUntilPowerCut = Infinity;
    this.sound(0);
    const code = this.storage.read(this.firstFile) ?? "";
    this.wake(() => {
      try {
        realm.evaluate(hooks.forV8(code));
      } finally {
        this.radios?.startWifi();
      }
    });
    while (!this.circuit.pins.watches.length && this.clock.nextDue() < LONGEST_BOOT_MS)
      this.wake(() => this.clock.run());
  }

  advance(ms: number): void {
    const { clock } = this;
    const end = clock.now + ms;
    while (this.clock === clock && clock.nextDue() <= end) this.wake(() => clock.run());
    clock.now = end;
  }

  /** Lets time pass as a slow frame does, with no timer running. The next `advance` runs those that are late. */
  stall(ms: number): void {
    this.clock.now += ms;
  }

  setButton(name: ButtonName, pressed: boolean): void {
    if (!this.profile.pins[name]) this.tiltStick(name, pressed);
    for (const part of this.partsOf(name)) {
      const { pins, pin, bangle } = this.circuit;
      const button = pin(part);
      const unlocking = pressed ? bangle?.pressButton() : undefined;
      unlocking?.forEach((call) => this.wake(call));
      if (!button || unlocking) continue;
      // Built-in buttons drive their pin high; ours pull it to ground, and leave it to the pull-up otherwise.
      const level = pressed ? button.name.startsWith("BTN") : undefined;
      pins.drive(button, level, this.clock.now / 1000).forEach((call) => this.wake(call));
    }
  }

  /** Letting go of a direction centres the stick only if it still leans that way. */
  private tiltStick(name: ButtonName, pressed: boolean): void {
    const { stick } = this.circuit;
    if (!stick || !TILTS[name]) return;
    const [axis, way] = TILTS[name];
    if (pressed || stick.tilt[axis] === way) stick.tilt[axis] = pressed ? way : 0;
  }

  /** Puts the finger down or moves it. With no place, lifts it. */
  setFinger(finger?: { x: number; y: number }): void {
    const { pins, pin, bangle, touchChip } = this.circuit;
    const irq = pin("touchIrq");
    bangle?.drag(finger).forEach((call) => this.wake(call));
    touchChip?.setFinger(finger);
    if (!touchChip || !irq) return;
    pins
      .drive(irq, !(finger && touchChip.interruptEnabled), this.clock.now / 1000)
      .forEach((call) => this.wake(call));
  }

  /** Ends the program in good order, as Bangle.js does when its button is held, and starts it again. */
  exit(): void {
    this.restartWanted = false;
    this.warnOfExit();
    this.boot();
  }

  /** Sends the event that comes before a reset, on which the program saves. */
  warnOfExit(): void {
    this.wake(() => this.interpreter.listeners.kill?.());
  }

  /** Changes whenever the picture may have. */
  get revision(): number {
    return this.pastRevisions + this.circuit.display.revision;
  }

  picture(): Picture {
    return this.circuit.display.picture();
  }

  /** The board's own buttons that make up this one. */
  partsOf(name: ButtonName): ButtonName[] {
    if (this.profile.pins[name] || (this.profile.pins.stickX && TILTS[name])) return [name];
    return (hasChords(this.profile) && CHORDS[name]) || [];
  }

  private sound(hertz: number): void {
    for (const microphone of this.microphones) microphone.hear(hertz);
    this.onTone?.(hertz);
  }

  private nextRandom(): number {
    this.randomState = (Math.imul(this.randomState, 1664525) + 1013904223) | 0;
    return this.randomState;
  }

  private wake(run: () => unknown): void {
    const piezo = this.circuit.pin("piezo");
    const hertz = piezo?.hertz;
    this.meters.wakeUps++;
    this.work.wakeUp++;
    this.probes.restart();
    try {
      run();
      if (this.probes.stopped) throw this.probes.stopped;
    } catch (error) {
      this.fault ??= new Fault(this.probes.stopped ?? error, this.probes, this.cost);
      this.probes.restart();
      this.showFault(error);
    }
    if (piezo && piezo.hertz !== hertz) this.sound(piezo.hertz);
    if (this.restartWanted) this.exit();
    // A timer of 0 ms runs as soon as its caller has returned.
    const next = this.clock.first(true);
    if (next) this.wake(() => this.clock.run(next));
  }

  private showFault(error: unknown): void {
    try {
      this.interpreter.listeners.uncaughtException?.(error);
    } catch {
      // A board would print this second error. The first one is the one to report.
    }
  }
}
