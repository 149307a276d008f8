// What the page and the simulator say to each other. Over a socket it is JSON, and a binary message is the screen.
import type { ButtonName } from "../firmware/boards/profile.ts";
import type { Finger, Meters, Status } from "../sim/workbench.ts";

export const LARGEST_UPLOAD_BYTES = 100e6;

export const TOOLS = ["battery", "screenshot", "gif", "script", "backup"] as const;

export type FromPage =
  | { type: "hold"; holder: string; button: ButtonName }
  | { type: "letGo"; holder: string }
  | { type: "finger"; at?: Finger }
  | { type: "letGoOfAll" | "pause" }
  | { type: "scroll"; way: "up" | "down" }
  | { type: "type"; key: string }
  | { type: "seen"; seen: boolean }
  | { type: "pace"; paced: boolean }
  | { type: "board"; name: string }
  | { type: "picture" | "restore"; name: string; base64: string }
  | { type: (typeof TOOLS)[number] };

export type ToPage =
  | { type: "status"; status: Status }
  | { type: "held"; buttons: ButtonName[] }
  | { type: "tone"; hertz: number }
  | { type: "meters"; meters: Meters }
  | { type: "notice"; text: string }
  | { type: "file"; name: string; base64: string };
