// How a player sees a module's glass: which way up it is held, and whether it is mirrored.

export interface Mounting {
  /** How far the module is turned clockwise, in degrees. */
  turn: number;
  mirrored: boolean;
}

/** Where the pixels that the player sees lie in a controller's memory. */
export interface View {
  width: number;
  height: number;
  /** The address of the top left pixel, and what a step to the right and a step down add to it. */
  origin: number;
  right: number;
  down: number;
}

const mirror = (view: View): View => ({
  ...view,
  origin: view.origin + (view.width - 1) * view.right,
  right: -view.right,
});

/** What was the left edge becomes the top. */
const turnClockwise = ({ width, height, origin, right, down }: View): View => ({
  width: height,
  height: width,
  origin: origin + (height - 1) * down,
  right: -down,
  down: right,
});

export function mount(view: View, { turn, mirrored }: Mounting): View {
  for (let quarters = (turn / 90 + 4) % 4; quarters > 0; quarters--) view = turnClockwise(view);
  return mirrored ? mirror(view) : view;
}

/** Fills a controller's memory with what it holds at power-on, which is noise. */
export function fillWithNoise(memory: Uint8Array | Uint16Array): void {
  for (let at = 0; at < memory.length; at++) memory[at] = Math.imul(at + 1, 0x9e3779b1) >>> 11;
}
