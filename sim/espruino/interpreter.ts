import { crc32 } from "../../toolchain/formats/crc32.ts";
import type { Work } from "../cost/work.ts";
import { formatStack } from "../fault.ts";
import type { Realm } from "../realm.ts";
import { toBytes, toText } from "./bytes.ts";
import type { Clock } from "./clock.ts";
import { Graphics } from "./graphics.ts";
import type { FlashMemory } from "./flash-memory.ts";
import { TRANSLATOR } from "./scripts.ts";
import type { Storage } from "./storage.ts";

/** Removes what a desktop's JavaScript has and Espruino lacks, and what the firmware must not use. */
const REMOVALS = `
  delete Math.imul; delete Math.clz32; delete Math.trunc; delete Object.freeze;
  for (const type of [Array, Object.getPrototypeOf(Uint8Array)]) {
    delete type.prototype.lastIndexOf; delete type.prototype.copyWithin;
  }
  delete Object.getPrototypeOf(Uint8Array).prototype.slice;
  delete globalThis.console;
  const functions = Object.getPrototypeOf(Object), { bind } = functions;
  functions.bind = function (self, ...values) {
    if (values.includes(undefined)) throw new TypeError("Espruino cannot bind an argument to undefined; use an arrow function");
    return bind.call(this, self, ...values);
  };`;

/** Gives `Math.random` and `Date` the board's seed and clock, so that a run can be repeated. */
const REPEATABLE = `(random, now) => {
  Math.random = random;
  Date.now = now;
  globalThis.Date = new Proxy(Date, {
    construct: (RealDate, parts) => new RealDate(...(parts.length ? parts : [now()])),
    apply: (RealDate) => String(new RealDate(now())),
  });
}`;

/** Enough to reach from a driver back to the game that called it. */
const STACK_FRAMES = 30;

export interface Hooks {
  hardwareRandom(): number;
  /** The firmware called `load()`. */
  restart(): void;
  print(line: string): void;
  forV8(code: string): string;
}

/** Fits a fresh realm with the calls that every Espruino has, and holds the listeners that the firmware adds. */
export class Interpreter {
  readonly listeners: Record<string, ((value?: unknown) => void) | undefined> = {};

  constructor(
    realm: Realm,
    { storage, flash, work }: { storage: Storage; flash: FlashMemory; work: Work },
    clock: Clock,
    hooks: Hooks,
    boardGlobals: object,
    boardModules: Record<string, object> = {},
  ) {
    const on = (event: string, listener: (value?: unknown) => void): void =>
      void (this.listeners[event] = listener);
    function setTimer(repeats: boolean, callback: () => void, ms: number, ...args: unknown[]): number {
      work.timerSet++;
      return clock.add(callback, ms, args, repeats);
    }
    const modules: Record<string, object> = {
      Storage: {
        read: flash.readFile,
        write: storage.write.bind(storage),
        erase: storage.erase.bind(storage),
        list: storage.list.bind(storage),
      },
      Flash: flash.module,
      ...boardModules,
    };
    Object.assign(realm.global, {
      ...boardGlobals,
      Graphics: { createArrayBuffer: Graphics.createArrayBuffer.bind(undefined, work) },
      E: {
        on,
        CRC32: (data: unknown) => crc32(toBytes(data)),
        hwRand: hooks.hardwareRandom,
        defrag() {},
        getAddressOf: flash.getAddressOf,
        memoryArea: flash.memoryArea,
        toString: (...data: unknown[]) => toText(toBytes(data)),
        toUint8Array: (data: unknown) => new Uint8Array(toBytes(data)),
      },
      process: { on, memory() {} },
      atob,
      load: hooks.restart,
      print: (value: unknown) =>
        hooks.print(typeof value === "object" ? JSON.stringify(value) : String(value)),
      require(name: string) {
        const module = modules[name];
        if (!module) throw new Error(`Module ${name} not found`);
        return module;
      },
      getTime: () => clock.now / 1000,
      setTimeout: setTimer.bind(undefined, false),
      setInterval: setTimer.bind(undefined, true),
      clearTimeout: (id: number) => clock.clear(id),
      [TRANSLATOR]: hooks.forV8,
      Function: function (code: string) {
        return realm.compileFunction(hooks.forV8(code));
      },
    });
    realm.evaluate(`{${REMOVALS}} globalThis.global = globalThis;`);
    Object.assign(realm.evaluate("Error") as object, {
      prepareStackTrace: formatStack,
      stackTraceLimit: STACK_FRAMES,
    });
    (realm.evaluate(REPEATABLE) as (random: () => number, now: () => number) => void)(
      () => (hooks.hardwareRandom() >>> 0) / 2 ** 32,
      () => clock.now,
    );
  }
}
