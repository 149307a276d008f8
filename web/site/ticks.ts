// The games of a build to tick, and the room that the ticked ones take.
import { fits, programBytes, withGames } from "../../toolchain/formats/game-choice.ts";
import type { SiteBuild, SiteGame } from "../../toolchain/formats/site.ts";
import { make } from "../dom.ts";
import { describeSize } from "../meters.ts";

export class GameTicks {
  private readonly list = make("div");
  private readonly meter = Object.assign(make("meter"), { ariaLabel: "Room taken" });
  private readonly room = Object.assign(make("p"), { role: "status" });
  readonly element = Object.assign(make("div", this.list, this.meter, this.room), { className: "ticks" });
  /** Those that are ticked. */
  games: SiteGame[] = [];
  /** Why the ticked games cannot go on the board, if they cannot. */
  fault?: string;

  constructor(private readonly onChange: () => void) {}

  get ids(): string[] {
    return [...this.list.querySelectorAll<HTMLInputElement>(":checked")].map(({ value }) => value);
  }

  show(build: SiteBuild, ids: string[]): void {
    const onchange = (): void => {
      this.showRoom(build);
      this.onChange();
    };
    const shellBytes = programBytes(withGames(build, []));
    const labels = build.games.map(({ id, title }) => {
      const box = Object.assign(make("input"), {
        type: "checkbox",
        value: id,
        checked: ids.includes(id),
        onchange,
      });
      const size = describeSize(programBytes(withGames(build, [id])) - shellBytes);
      return Object.assign(make("label", box, title), { title: `${size} by itself` });
    });
    this.list.replaceChildren(...labels);
    this.showRoom(build);
  }

  private showRoom(build: SiteBuild): void {
    const chosen = withGames(build, this.ids);
    this.games = chosen.games;
    const bytes = programBytes(chosen);
    const taken = `With the menus they take ${describeSize(bytes)} of ${describeSize(build.roomBytes)}`;
    if (!chosen.games.length) this.fault = "No game is ticked. Tick at least one.";
    else this.fault = fits(chosen) ? undefined : `${taken}, which is too much. Untick a game.`;
    this.room.textContent = this.fault ?? `${taken}.`;
    this.meter.value = bytes / build.roomBytes;
    this.element.classList.toggle("wrong", !!this.fault);
  }
}
