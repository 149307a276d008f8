/** A note. `atMs` counts from the start of the listening that it was heard in. */
export interface Tone {
  hertz: number;
  atMs: number;
  ms: number;
}

export interface Sound {
  tones: Tone[];
  /** With the silences. */
  ms: number;
}

/** Notes down what a piezo plays. */
export class Microphone {
  private tones: Tone[] = [];
  private startedAt = 0;
  private playing = { hertz: 0, since: 0 };

  constructor(private readonly now: () => number) {}

  /** 0 is silence. */
  hear(next: number): void {
    const { hertz, since } = this.playing;
    const now = this.now();
    if (hertz && now > since) this.tones.push({ hertz, atMs: since - this.startedAt, ms: now - since });
    this.playing = { hertz: next, since: now };
  }

  /** All since the last call. A note that still sounds is cut here, and goes on in the next. */
  take(): Sound {
    this.hear(this.playing.hertz);
    const sound = { tones: this.tones, ms: this.now() - this.startedAt };
    this.tones = [];
    this.startedAt = this.now();
    return sound;
  }
}
