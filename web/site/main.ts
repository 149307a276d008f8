// The page of `site`, which holds the simulator itself.
import { WORKER_FILE } from "../../toolchain/formats/site.ts";
import { reportSeen } from "../cover.ts";
import { byId } from "../dom.ts";
import { showNotice } from "../notice.ts";
import { startPage } from "../page.ts";
import { Visitor, type Channel } from "../visitor.ts";
import { offerMoreGames } from "./more-games.ts";
import { SiteSession } from "./session.ts";

document.body.dataset.busy = "Loading…";
const listener = startPage();

const channel: Channel = {
  send: listener.onMessage,
  sendPixels(rgb, done) {
    listener.onPixels(rgb);
    done(true);
  },
};

function offerInstaller(session: SiteSession): void {
  const onclick = (): Promise<void> =>
    import("../install/dialog.ts").then(
      ({ showInstaller }) => showInstaller(session.status.profile.name),
      () => showNotice("The installer could not be loaded. Check your connection, then reload this page."),
    );
  Object.assign(byId("install"), { hidden: false, onclick });
}

async function play(): Promise<void> {
  const bench = await SiteSession.open();
  const visitor: Visitor = new Visitor(channel, bench, () => bench.setSeen(visitor.sees));
  offerMoreGames(bench);
  offerInstaller(bench);
  bench.on("film", () => void visitor.collectFilms());
  listener.onLink((message) => void visitor.receive(message));
  listener.onMessage({ type: "status", status: bench.status });
  // Some browsers close a page without hiding it first.
  addEventListener("pagehide", () => bench.setSeen(false));
  addEventListener("pageshow", reportSeen);
  await bench.start();
  // The first screen comes before the rest of the site is fetched. Where a browser refuses this, the site needs its network.
  navigator.serviceWorker?.register(WORKER_FILE).catch(() => {});
}

void play();
