import type { WriteStream } from "node:tty";
import { ASK_FOR_RELEASES, STOP_RELEASES } from "./kitty.ts";

const CSI = "\x1b[";
/** The alternate screen, with no cursor and no wrapping. It has a keyboard mode of its own. */
const TAKE_OVER = `${CSI}?1049h${CSI}?25l${CSI}?7l${ASK_FOR_RELEASES}`;
const GIVE_BACK = `${STOP_RELEASES}${CSI}0m${CSI}?7h${CSI}?25h${CSI}?1049l`;

export const lightOnDark = (text: string): string => `${CSI}97;40m${text}${CSI}0m`;
export const darkOnLight = (text: string): string => `${CSI}30;107m${text}${CSI}0m`;

/** The whole terminal, to which only changed lines are sent. */
export class Screen {
  private shown: string[] = [];

  constructor(private readonly output: WriteStream) {
    output.write(TAKE_OVER);
    this.clear();
  }

  clear(): void {
    this.shown = [];
    this.output.write(`${CSI}2J`);
  }

  show(lines: string[]): void {
    let text = "";
    for (let row = 0; row < Math.max(lines.length, this.shown.length); row++) {
      if (lines[row] !== this.shown[row]) text += `${CSI}${row + 1}H${CSI}2K${lines[row] ?? ""}`;
    }
    this.shown = lines;
    if (text) this.output.write(text);
  }

  restore(): void {
    this.output.write(GIVE_BACK);
  }
}
