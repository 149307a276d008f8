import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import type { Workbench } from "../../sim/workbench.ts";
import { pageFiles } from "./files.ts";
import { LARGEST_UPLOAD_BYTES } from "../../web/messages.ts";
import { Visitor, type Channel } from "../../web/visitor.ts";

const LOOPBACK = "127.0.0.1";
const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
  "X-Content-Type-Options": "nosniff",
};

/** Another site's name can be made to resolve to this machine. Any port will do, for the sake of SSH tunnels. */
const namesThisMachine = ({ headers }: IncomingMessage): boolean =>
  /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i.test(headers.host ?? "");

/** A browser lets any page open a WebSocket to any address, but says truly which page it is. */
const comesFromOurPage = (request: IncomingMessage): boolean =>
  namesThisMachine(request) && request.headers.origin === `http://${request.headers.host}`;

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch {
    await once(server.listen(0, LOOPBACK), "listening");
  }
  return (server.address() as AddressInfo).port;
}

/** Serves the page on `port`, or on any free one if that cannot be had. */
export async function serveWindow(
  bench: Workbench,
  port: number,
): Promise<{ address: string; close(): void }> {
  const files = await pageFiles();
  const server = createServer((request, response) => {
    const file = files.get(request.url?.split("?")[0] ?? "");
    if (!namesThisMachine(request)) response.writeHead(403).end("The simulator answers only to localhost.\n");
    else if (!file) response.writeHead(404).end("The simulator has no such page.\n");
    else response.writeHead(200, { ...HEADERS, "Content-Type": file.type }).end(file.body);
  });
  const address = `http://${LOOPBACK}:${await listen(server, port)}/`;

  const sockets = new WebSocketServer({
    server,
    // An upload grows by a third as base64.
    maxPayload: LARGEST_UPLOAD_BYTES * 1.5,
    verifyClient: ({ req }, answer) => answer(comesFromOurPage(req), 403),
  });
  const visitors = new Set<Visitor>();
  const updateSeen = (): void => bench.setSeen([...visitors].some(({ sees }) => sees));
  // A GIF goes to the page that asked for it, or else to any other, or else to the next that opens.
  bench.on("film", () => {
    const pages = [...visitors];
    void (pages.find(({ wantsFilm }) => wantsFilm) ?? pages.at(-1))?.collectFilms();
    for (const page of pages) page.wantsFilm = false;
  });
  sockets.on("connection", (socket) => {
    const channel: Channel = {
      send: (message) => socket.send(JSON.stringify(message)),
      sendPixels: (rgb, done) => socket.send(rgb, (error) => done(!error)),
    };
    const visitor = new Visitor(channel, bench, updateSeen);
    const receive = async (text: string): Promise<void> => visitor.receive(JSON.parse(text));
    visitors.add(visitor);
    socket.on("message", (data) => receive(String(data)).catch(() => socket.close(1003)));
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      visitors.delete(visitor);
      visitor.leave();
    });
    updateSeen();
    void visitor.collectFilms();
  });

  function close(): void {
    for (const socket of sockets.clients) socket.terminate();
    server.close().closeAllConnections();
  }
  return { address, close };
}
