// Reads `--set NAME=VALUE` against the options of the game that `--start` names.
import type { Description } from "../../../src/platform/description.ts";
import type { Setup } from "../../formats/setup.ts";
import { UserError } from "../../user-error.ts";

const HIGHEST_DEAL = 99_999;

/** Letter case and what stands between the words make no difference. */
const plain = (text: string): string => text.toLowerCase().replace(/[\s_-]+/g, "");
const spelling = (label: string): string => label.toLowerCase().replaceAll(" ", "-");

function readDeal(value: string): number {
  if (/^\d+$/.test(value.trim()) && Number(value) >= 1 && Number(value) <= HIGHEST_DEAL) return Number(value);
  throw new UserError(`--set deal has no value "${value}". Give a number from 1 to ${HIGHEST_DEAL}.`);
}

export function readPresets(
  assignments: string[],
  { title, options = [], hasDeals, allows }: Description,
): Setup {
  const names = [...options.map(({ label }) => spelling(label)), ...(hasDeals ? ["deal"] : [])];
  const chosen = new Map<number, number>();
  let deal: number | undefined;
  for (const assignment of assignments) {
    const [name, value = ""] = assignment.split(/=(.*)/s);
    const index = names.findIndex((known) => plain(known) === plain(name));
    if (index < 0) {
      const advice = names.length
        ? `Give NAME=VALUE, with one of ${names.join(", ")}`
        : "It has none, so leave out --set";
      throw new UserError(`${title} has no setting "${name}". ${advice}.`);
    }
    if (index === options.length) deal = readDeal(value);
    else {
      const choices = options[index].choices.split(",");
      // A time may be given without its unit.
      const choice = choices.findIndex((known) => [plain(value), `${plain(value)}ms`].includes(plain(known)));
      if (choice < 0)
        throw new UserError(
          `--set ${names[index]} has no value "${value}". Choose one of ${choices.join(", ").toLowerCase()}.`,
        );
      chosen.set(index, choice);
    }
  }
  if (allows && !allows(options.map(({ initial }, index) => chosen.get(index) ?? initial)))
    throw new UserError(
      `${title} does not allow ${assignments.join(" with ")}, as it could not be made out. Choose other values.`,
    );
  return { deal, choices: [...chosen] };
}
