import { compileFunction, constants, createContext, runInContext, type Context } from "node:vm";
import { crc32 } from "node:zlib";
import { toBytes, toText } from "./bytes.ts";
import type { Clock } from "./clock.ts";
import { Graphics } from "./graphics.ts";
import type { Storage } from "./storage.ts";

/** What Node has and Espruino lacks, or the firmware must not use. */
const REMOVALS = `
  delete Math.imul; delete Math.clz32; delete Math.trunc; delete Object.freeze;
  for (const type of [Array, Object.getPrototypeOf(Uint8Array)]) {
    delete type.prototype.lastIndexOf; delete type.prototype.copyWithin;
  }
  delete Object.getPrototypeOf(Uint8Array).prototype.slice;
  delete globalThis.console;`;

/** Gives `Math.random` and `Date` the board's seed and clock, so that a run can be repeated. */
const REPEATABLE = `(random, now) => {
  Math.random = random;
  Date.now = now;
  globalThis.Date = new Proxy(Date, {
    construct: (RealDate, parts) => new RealDate(...(parts.length ? parts : [now()])),
    apply: (RealDate) => String(new RealDate(now())),
  });
}`;

/** Code that is read from Storage has no file name, so a frame names its script by the SHA-256 of its text. */
const STACK_TRACES = `
  Error.prepareStackTrace = (error, frames) =>
    [error, ...frames.map((frame) => frame.getScriptHash() + ":" + frame.getColumnNumber())].join("\\n    at ");`;

export interface Hooks {
  hardwareRandom(): number;
  /** The firmware called `load()`. */
  restart(): void;
}

/** A fresh JavaScript context with the calls that every Espruino has. */
export class Interpreter {
  readonly listeners: Record<string, ((value?: unknown) => void) | undefined> = {};
  private readonly context: Context;

  constructor(storage: Storage, clock: Clock, hooks: Hooks, boardGlobals: object) {
    const on = (event: string, listener: (value?: unknown) => void): void =>
      void (this.listeners[event] = listener);
    const storageModule = {
      read: storage.read.bind(storage),
      write: storage.write.bind(storage),
      erase: storage.erase.bind(storage),
      compact: storage.compact.bind(storage),
    };
    const compileBody = (code: string): unknown =>
      compileFunction(code, [], { parsingContext: this.context });
    // An ordinary global object. Through a contextified one, each use of the shell's names is many times slower.
    this.context = Object.assign(createContext(constants.DONT_CONTEXTIFY), {
      ...boardGlobals,
      Graphics: { createArrayBuffer: Graphics.createArrayBuffer },
      E: {
        on,
        CRC32: (data: unknown) => crc32(toBytes(data)),
        hwRand: hooks.hardwareRandom,
        defrag() {},
        toString: (...data: unknown[]) => toText(toBytes(data)),
        toUint8Array: (data: unknown) => new Uint8Array(toBytes(data)),
      },
      process: { on, memory() {} },
      atob,
      load: hooks.restart,
      require(name: string) {
        if (name !== "Storage") throw new Error(`Module ${name} not found`);
        return storageModule;
      },
      getTime: () => clock.now / 1000,
      setTimeout: (callback: () => void, ms: number, ...args: unknown[]) =>
        clock.add(callback, ms, args, false),
      setInterval: (callback: () => void, ms: number, ...args: unknown[]) =>
        clock.add(callback, ms, args, true),
      clearTimeout: (id: number) => clock.clear(id),
      // Unlike the one that Node has, it leaves the code as it is, and so with the hash that it was built with.
      Function: function (code: string) {
        return compileBody(code);
      },
    });
    runInContext(`${REMOVALS} ${STACK_TRACES} globalThis.global = globalThis;`, this.context);
    runInContext(REPEATABLE, this.context)(
      () => (hooks.hardwareRandom() >>> 0) / 2 ** 32,
      () => clock.now,
    );
  }

  evaluate(code: string): unknown {
    return runInContext(code, this.context, { displayErrors: false });
  }
}
