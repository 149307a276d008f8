// The kitty keyboard protocol, by which a terminal reports each press and release of a key:
// https://sw.kovidgoyal.net/kitty/keyboard-protocol/

const ESC = "\x1b";
const DISAMBIGUATE = 1;
const EVENT_TYPES = 2;
const ALTERNATE_KEYS = 4;
/** Without this, Enter has no release. */
const ALL_KEYS = 8;

/** Asks for releases and for changes of focus, and then what was granted. Other terminals ignore the first and last. */
export const ASK_FOR_RELEASES = `${ESC}[>${DISAMBIGUATE | EVENT_TYPES | ALTERNATE_KEYS | ALL_KEYS}u${ESC}[?1004h${ESC}[?u`;
export const STOP_RELEASES = `${ESC}[<u${ESC}[?1004l`;

const SEQUENCE = new RegExp(`${ESC}\\[([0-?]*)([@-~])`, "g");
const UNFINISHED = new RegExp(`${ESC}(\\[[0-?]*)?$`);
const ARROWS: Record<string, string> = { A: "up", B: "down", C: "right", D: "left" };
/** The large numbers are the keypad's. */
const NAMES: Record<number, string> = {
  13: "enter",
  27: "escape",
  32: "space",
  57414: "enter",
  57417: "left",
  57418: "right",
  57419: "up",
  57420: "down",
};
const LAST_ASCII = 127;
const CTRL = 4;
const PRESS = "1";
const RELEASE = "3";

interface KeyListener {
  press(name: string, ctrl: boolean): void;
  release(name: string): void;
  /** The releases of the keys that are down will go to another window. */
  blur(): void;
}

/** A key of another alphabet goes by its place on a US keyboard, so that Ctrl+C always quits. */
function nameOf(codes: string): string {
  const [code, , usCode] = codes.split(":").map(Number);
  return NAMES[code] ?? String.fromCharCode(code > LAST_ASCII ? usCode : code);
}

export class KittyKeys {
  /** True once the terminal has said that it reports releases. Until then no key is passed on. */
  isActive = false;
  private unfinished = "";

  constructor(private readonly listener: KeyListener) {}

  read(chunk: string): void {
    const text = this.unfinished + chunk;
    this.unfinished = UNFINISHED.exec(text)?.[0] ?? "";
    for (const [, parameters, final] of text.matchAll(SEQUENCE)) {
      if (final === "u" && parameters.startsWith("?")) {
        const flags = Number(parameters.slice(1));
        this.isActive = !!(flags & EVENT_TYPES && flags & ALL_KEYS);
      } else if (this.isActive) this.report(parameters, final);
    }
  }

  private report(parameters: string, final: string): void {
    if (final === "O") return this.listener.blur();
    const [codes, state = ""] = parameters.split(";");
    const [modifiers, event = PRESS] = state.split(":");
    const name = final === "u" ? nameOf(codes) : ARROWS[final];
    if (!name) return;
    // Repeats are left out, because the firmware makes its own.
    if (event === PRESS) this.listener.press(name, !!((Number(modifiers || 1) - 1) & CTRL));
    else if (event === RELEASE) this.listener.release(name);
  }
}
