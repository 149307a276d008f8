import { heldDelays } from "./buttons";

/** Whether a button is down: from its `press` until its `release`. */
export const isDown = (button: number): boolean => heldDelays[button] !== undefined;
