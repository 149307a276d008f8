import type { Chip } from "../../firmware/boards/chip.ts";

/** When the Bluetooth stack, which starts beside the interpreter, has registered its services. */
const BLUETOOTH_READY_MS = 300;

/** An ESP32's ways in for someone nearby, as Espruino 2v29 starts and stops them. */
export class Radios {
  private accessPoint = false;
  private telnet: boolean;
  private isConsoleForced = false;
  private isAdvertising: boolean;
  /** What Espruino believes, which decides whether `wake` and `sleep` do anything. */
  private seemsToAdvertise = true;
  private isBluetoothReady = false;
  private readonly disconnectListeners: (() => void)[] = [];

  /** Bluetooth is not enabled on a chip that has had it switched off for good. */
  constructor(
    private readonly facts: NonNullable<Chip["radios"]>,
    private readonly isBluetoothEnabled: boolean,
    private readonly now: () => number,
  ) {
    this.telnet = facts.hasTelnet;
    this.isAdvertising = isBluetoothEnabled;
  }

  /** Which of them answer a stranger now, and whether one who got in would be given the console. */
  get open(): { accessPoint: boolean; telnet: boolean; bluetooth: boolean; console: boolean } {
    this.catchUp();
    const { accessPoint, telnet, isAdvertising } = this;
    return { accessPoint, telnet, bluetooth: isAdvertising, console: !this.isConsoleForced };
  }

  /** Espruino does this once the boot code has run. */
  startWifi(): void {
    this.accessPoint = true;
  }

  /** Someone who had connected by Bluetooth leaves. Returns the calls that are owed. */
  disconnect(): (() => void)[] {
    this.isAdvertising = this.isBluetoothEnabled;
    return this.disconnectListeners;
  }

  private catchUp(): void {
    if (this.isBluetoothReady || this.now() < BLUETOOTH_READY_MS) return;
    this.isBluetoothReady = true;
    this.isAdvertising = this.isBluetoothEnabled;
  }

  private advertise(on: boolean): void {
    this.catchUp();
    if (on && !this.isBluetoothEnabled) throw new Error("ERR 0x103 (INVALID_STATE)");
    if (this.seemsToAdvertise !== on) this.isAdvertising = this.seemsToAdvertise = on;
  }

  globals(): object {
    return {
      Serial1: { setConsole: (forced: boolean) => void (this.isConsoleForced = forced) },
      ESP32: { getState: () => ({ Wifi: true, BLE: this.isBluetoothEnabled }) },
      NRF: {
        wake: () => this.advertise(true),
        sleep: () => this.advertise(false),
        on: (_event: "disconnect", listener: () => void) => void this.disconnectListeners.push(listener),
      },
    };
  }

  modules(): Record<string, object> {
    const TelnetServer = { setOptions: ({ mode }: { mode: string }) => void (this.telnet = mode !== "off") };
    return {
      Wifi: { stopAP: () => void (this.accessPoint = false) },
      ...(this.facts.hasTelnet && { TelnetServer }),
    };
  }
}
