// The page of `play`, whose simulator is at the other end of a socket.
import { describeLeftOut } from "../toolchain/formats/left-out.ts";
import { byId } from "./dom.ts";
import type { ToPage } from "./messages.ts";
import { startPage } from "./page.ts";

const RETRY_MS = 1000;

byId("stage").after(Object.assign(byId("developers"), { open: true }));
const listener = startPage();

function onMessage(message: ToPage): void {
  listener.onMessage(message);
  if (message.type !== "status") return;
  const { profile, leftOut } = message.status;
  byId("left-out").textContent = describeLeftOut({ profile, manifest: { leftOut } });
  byId("more-games").hidden = !leftOut.length;
}

/** Keeps trying, so that the page carries on when the simulator is started again. */
function connect(): void {
  const socket = new WebSocket(`ws://${location.host}/`);
  socket.binaryType = "arraybuffer";
  socket.onopen = () => listener.onLink((message) => socket.send(JSON.stringify(message)));
  socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
    if (typeof data === "string") onMessage(JSON.parse(data) as ToPage);
    else listener.onPixels(new Uint8Array(data));
  };
  socket.onclose = () => {
    listener.onLink();
    setTimeout(connect, RETRY_MS);
  };
}

connect();
