import { writeFileSync } from "node:fs";
import { wiringDiagram } from "../../toolchain/formats/profile/diagram.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { STOCK_PROFILES } from "../../toolchain/profiles/stock.ts";
import { wiringTable } from "../../toolchain/formats/profile/wiring.ts";
import { fileError, UserError } from "../../toolchain/user-error.ts";

export default async function boards({
  board,
  diagram,
}: {
  board?: string;
  diagram?: string;
}): Promise<void> {
  const profiles = board === undefined ? STOCK_PROFILES : [loadProfile(board)];
  if (diagram !== undefined) {
    if (board === undefined) throw new UserError("A diagram is of one board. Name it with --board.");
    try {
      writeFileSync(diagram, wiringDiagram(profiles[0]));
    } catch (error) {
      throw fileError("write", diagram, error);
    }
  }
  console.log(
    profiles.map((profile) => `${profile.name}: ${profile.title}\n\n${wiringTable(profile)}`).join("\n\n"),
  );
}
