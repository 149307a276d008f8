import type { Image } from "./image.ts";

/** What a board had no room for and how to swap it in, or "" if it has all that was wanted. */
export function describeLeftOut({ profile, manifest: { leftOut } }: Image): string {
  if (!leftOut.length) return "";
  return `${profile.title} has no room for ${leftOut.join(", ")} beside the other games. To swap them in, give --games ${leftOut.join()}. Saves stay on the board either way.`;
}
