// The page of `site`, which holds the simulator itself.
import { byId } from "../dom.ts";
import { showNotice } from "../notice.ts";
import { reportSeen, startPage } from "../page.ts";
import { Visitor, type Channel } from "../visitor.ts";
import { SiteSession } from "./session.ts";
import { offerSwaps } from "./swap.ts";

document.body.dataset.busy = "Loading…";
const listener = startPage();

const channel: Channel = {
  send: listener.onMessage,
  sendPixels(rgb, done) {
    listener.onPixels(rgb);
    done(true);
  },
};

let session: SiteSession | undefined;

async function play(): Promise<void> {
  const bench = (session = await SiteSession.open());
  const visitor: Visitor = new Visitor(channel, bench, () => bench.setSeen(visitor.sees));
  offerSwaps(bench);
  bench.on("film", () => void visitor.collectFilms());
  listener.onLink((message) => void visitor.receive(message));
  listener.onMessage({ type: "status", status: bench.status });
  void bench.start();
  // Some browsers close a page without hiding it first.
  addEventListener("pagehide", () => bench.setSeen(false));
  addEventListener("pageshow", reportSeen);
}

async function openInstaller(): Promise<void> {
  const { showInstaller } = await import("../install/dialog.ts");
  const closed = showInstaller(session);
  reportSeen();
  await closed;
  reportSeen();
}

Object.assign(byId("install"), {
  hidden: false,
  onclick: () =>
    openInstaller().catch(() =>
      showNotice("The installer could not be loaded. Check your connection, then reload this page."),
    ),
});
void play();
