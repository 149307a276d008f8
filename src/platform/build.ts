// What the build tells the `*.const.ts` files, which run at build time. No other file may read `BUILD`.

/** The handheld, as far as the games and the shell may know it. */
export interface Device {
  width: number;
  height: number;
  colours: number;
  /** Whether a set pixel of a mono screen is dark, and not lit. */
  isReflective: boolean;
  /** Whether the whole screen is held in memory. Otherwise each pixel goes straight to the display. */
  hasFrame: boolean;
  /** Whether a frame is sent from its highest change to its lowest, so that changes far above each other are best sent apart. */
  sendsRows: boolean;
  hasTouch: boolean;
  needsCalibration: boolean;
  /** The names of the buttons that a player can press, whether alone or as a chord. */
  buttons: string[];
  /** Whether there are only four buttons, which give OK and Menu in pairs. */
  hasChords: boolean;
  /** Whether those four lie at the corners of the screen. */
  hasCornerButtons: boolean;
  hasSound: boolean;
  /** A watch has a clock to return to, and turns its own screen off. */
  isWatch: boolean;
}

export interface BuildFacts {
  device: Device;
  /** Only the shell is told these. */
  shell?: {
    /** What a cartridge's header must name for this shell to run it. */
    interfaceVersion: string;
    deviceKey: string;
    hardwareCheck: boolean;
  };
  /** See toolchain/compiler/bake/marks.ts. */
  mark: { boardName(name: string): unknown; madeOnCall<Value>(value: Value): () => Value };
}
