// The guided check from start to end, for the command line and the site's installer alike.
import type { Profile } from "../../firmware/boards/profile.ts";
import type { Board } from "./board.ts";
import { checkCanFindPanel, findPanel, QUESTIONS } from "./find-panel.ts";
import { asKept } from "./kept-panel.ts";
import { resume } from "./start.ts";

/** Resolves to the key of the answer that the person picks. */
type Pick = (question: string, answers: Record<string, string>) => Promise<string>;

/** Stops the board, and hands the panel that it finds to `use`. If either fails, the board runs on as before. */
export async function checkScreen<Result>(
  board: Board,
  wired: Profile,
  stock: Profile[],
  pick: Pick,
  use: (panel: Profile) => Result | Promise<Result>,
): Promise<Result> {
  checkCanFindPanel(wired);
  await board.prompt.restart("reset()");
  try {
    const found = await findPanel(board.prompt, wired, (question) =>
      pick(QUESTIONS[question].text, QUESTIONS[question].answers),
    );
    return await use(asKept(found, stock));
  } catch (error) {
    // The first error is the one to report, even if the board has gone.
    await resume(board).catch(() => {});
    throw error;
  }
}
