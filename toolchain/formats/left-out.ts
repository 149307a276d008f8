import type { Profile } from "../../firmware/boards/profile.ts";

/** What a board had no room for and how to swap it in, or "" if it has all that was wanted. */
export function describeLeftOut(build: { profile: Profile; manifest: { leftOut: string[] } }): string {
  const { leftOut } = build.manifest;
  if (!leftOut.length) return "";
  return `${build.profile.title} has no room for ${leftOut.join(", ")} beside the other games. To swap one in, name it with --games, as in --games ${leftOut.at(-1)}. A game that is taken off keeps its saves.`;
}
