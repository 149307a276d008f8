import type { Picture } from "../picture.ts";

const LONGEST_FILM_MS = 30_000;
/** A GIF counts in hundredths of a second. */
const FRAME_MS = 50;

/** The screen as it changes, for a GIF. */
export class Film {
  readonly frames: Picture[];
  /** The milliseconds that each frame is shown. */
  readonly delays = [FRAME_MS];
  private lengthMs = 0;

  constructor(first: Picture) {
    this.frames = [first];
  }

  get isFull(): boolean {
    return this.lengthMs >= LONGEST_FILM_MS;
  }

  /** `picture` is the same object for as long as the screen is unchanged. */
  pass(ms: number, picture: Picture): void {
    const framesBefore = Math.floor(this.lengthMs / FRAME_MS);
    this.lengthMs += ms;
    const delay = (Math.floor(this.lengthMs / FRAME_MS) - framesBefore) * FRAME_MS;
    if (!delay) return;
    if (picture === this.frames.at(-1)) this.delays[this.delays.length - 1] += delay;
    else {
      this.frames.push(picture);
      this.delays.push(delay);
    }
  }
}
