import { compileFunction, createContext, runInContext, type Context } from "node:vm";
import { crc32 } from "node:zlib";
import { toBytes, toText } from "./bytes.ts";
import type { Clock } from "./clock.ts";
import { Graphics } from "./graphics.ts";
import type { Storage } from "./storage.ts";

/** What Node has and Espruino lacks, or the firmware must not use. */
const REMOVALS = `
  delete Math.imul; delete Math.clz32; delete Math.trunc; delete Math.random; delete Object.freeze;
  for (const type of [Array, Object.getPrototypeOf(Uint8Array)]) {
    delete type.prototype.lastIndexOf; delete type.prototype.copyWithin;
  }
  delete Object.getPrototypeOf(Uint8Array).prototype.slice;
  delete globalThis.console; delete globalThis.Date;`;

export interface Hooks {
  hardwareRandom(): number;
  /** The firmware called `load()`. */
  restart(): void;
}

/** A fresh JavaScript context with the calls that every Espruino has. */
export class Interpreter {
  readonly listeners: Record<string, ((value?: unknown) => void) | undefined> = {};
  private readonly context: Context;

  constructor(
    private readonly storage: Storage,
    clock: Clock,
    hooks: Hooks,
    boardGlobals: object,
  ) {
    const on = (event: string, listener: (value?: unknown) => void): void =>
      void (this.listeners[event] = listener);
    const storageModule = {
      read: storage.read.bind(storage),
      write: storage.write.bind(storage),
      erase: storage.erase.bind(storage),
    };
    const compileBody = (code: string): unknown =>
      compileFunction(code, [], { filename: this.fileHolding(code), parsingContext: this.context });
    this.context = createContext({
      ...boardGlobals,
      Graphics: { createArrayBuffer: Graphics.createArrayBuffer },
      E: {
        on,
        CRC32: (data: unknown) => crc32(toBytes(data)),
        hwRand: hooks.hardwareRandom,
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
      // These two name the code after its Storage file, so that a stack trace can be traced to the source.
      eval: (code: string) => this.evaluate(code),
      Function: function (code: string) {
        return compileBody(code);
      },
    });
    runInContext(`${REMOVALS} globalThis.global = globalThis;`, this.context);
  }

  private fileHolding(code: string): string {
    const bytes = toBytes(code);
    return [...this.storage.files].find(([, data]) => data.equals(bytes))?.[0] ?? "eval";
  }

  evaluate(code: string): unknown {
    return runInContext(code, this.context, { filename: this.fileHolding(code), displayErrors: false });
  }
}
