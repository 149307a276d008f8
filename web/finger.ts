// The finger on a touch board: the mouse, or a pointer that the keyboard steers.
import type { ButtonName } from "../firmware/boards/profile.ts";
import type { Finger } from "../sim/workbench.ts";
import { byId } from "./dom.ts";
import { send } from "./link.ts";
import { canvas } from "./screen.ts";

const STEP = 8;
const MOVES: Partial<Record<ButtonName, Finger>> = {
  left: { x: -STEP, y: 0 },
  right: { x: STEP, y: 0 },
  up: { x: 0, y: -STEP },
  down: { x: 0, y: STEP },
};

const pointer = byId("pointer");
let place: Finger = { x: 88, y: 88 };
let isDown = false;

function moveTo(x: number, y: number): void {
  const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, Math.floor(value)));
  place = { x: within(x, canvas.width), y: within(y, canvas.height) };
  pointer.style.left = `${(100 * (place.x + 0.5)) / canvas.width}%`;
  pointer.style.top = `${(100 * (place.y + 0.5)) / canvas.height}%`;
  pointer.classList.toggle("held", isDown);
  if (isDown) send({ type: "finger", at: place });
}

export function liftFinger(): void {
  if (isDown) send({ type: "finger" });
  isDown = false;
  pointer.classList.remove("held");
}

export function hidePointer(): void {
  liftFinger();
  pointer.hidden = true;
}

/** The directions move the pointer, and `ok` puts it down. Returns false for any other button. */
export function steerFinger(button: ButtonName): boolean {
  const { x, y } = MOVES[button] ?? { x: 0, y: 0 };
  if (button === "ok") isDown = true;
  else if (!x && !y) return false;
  pointer.hidden = false;
  moveTo(place.x + x, place.y + y);
  return true;
}

export function listenToMouse(): void {
  function follow({ clientX, clientY }: PointerEvent): void {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    moveTo(((clientX - left) * canvas.width) / width, ((clientY - top) * canvas.height) / height);
  }

  canvas.onpointerdown = (event) => {
    if (event.button || !event.isPrimary) return;
    hidePointer();
    canvas.setPointerCapture(event.pointerId);
    isDown = true;
    follow(event);
  };
  canvas.onpointermove = (event) => canvas.hasPointerCapture(event.pointerId) && follow(event);
  canvas.addEventListener("lostpointercapture", ({ isPrimary }) => isPrimary && liftFinger());
}
