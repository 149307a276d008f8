// Where gamepads keep their directions. A browser knows that only for those whose `mapping` is "standard".
import type { Direction } from "./d-pad.ts";

type Pad = Pick<Gamepad, "axes" | "buttons" | "id" | "index" | "mapping">;

const BUTTONS: Record<Direction, number> = { up: 12, down: 13, left: 14, right: 15 };
const TILT = 0.6;
/** Linux gives a D-pad as the last two of eight axes. */
const [D_PAD_X, D_PAD_Y] = [6, 7];
/** Other systems give it as one axis, which runs clockwise from -1 for up to 1, and is beyond that at rest. */
const HAT = 9;
const HAT_PLACES = ["up", "up right", "right", "down right", "down", "down left", "left", "up left"];

function tilted(x = 0, y = 0): string[] {
  const along = (value: number, less: Direction, more: Direction): string[] =>
    Math.abs(value) > TILT ? [value < 0 ? less : more] : [];
  return [...along(x, "left", "right"), ...along(y, "up", "down")];
}

function hatPlace(value: number): string[] {
  const place = ((value + 1) * (HAT_PLACES.length - 1)) / 2;
  return Math.abs(place - Math.round(place)) < 0.1 ? (HAT_PLACES[Math.round(place)]?.split(" ") ?? []) : [];
}

/** Pedals, throttles and some mice pass for gamepads, and rest at the end of an axis. So an axis counts once it has left that. */
export class PadDirections {
  private readonly proven = new Set<string>();

  read(pads: Pad[]): Record<Direction, boolean> {
    const ways = pads.flatMap((pad) => this.ofAxes(pad));
    const isPressed = (way: Direction): boolean =>
      ways.includes(way) || pads.some(({ buttons }) => buttons[BUTTONS[way]]?.pressed);
    return {
      up: isPressed("up"),
      down: isPressed("down"),
      left: isPressed("left"),
      right: isPressed("right"),
    };
  }

  private ofAxes({ axes, id, index, mapping }: Pad): string[] {
    if (mapping === "standard") return tilted(axes[0], axes[1]);
    const counts = (axis: number): boolean => {
      const key = [index, id, axes.length, axis].join();
      if (axis === HAT ? axes[axis] > -1 : Math.abs(axes[axis]) < TILT) this.proven.add(key);
      return this.proven.has(key);
    };
    // A browser shows a pad only after its first press, which may be on the D-pad.
    const hasDPad = axes.length === D_PAD_Y + 1 && [D_PAD_X, D_PAD_Y].map(counts).includes(true);
    return [
      ...tilted(counts(0) ? axes[0] : 0, counts(1) ? axes[1] : 0),
      ...(hasDPad ? tilted(axes[D_PAD_X], axes[D_PAD_Y]) : []),
      ...(counts(HAT) ? hatPlace(axes[HAT]) : []),
    ];
  }
}
