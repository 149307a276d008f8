import { once } from "node:events";
import { get } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { serveWindow } from "../../cli/server/server.ts";
import { startSession } from "../support/session.js";

async function serve(port = 0) {
  const session = await startSession({ board: "esp32-ssd1306", start: "classic" });
  const { address, close } = await serveWindow(session, port);
  onTestFinished(close);
  return { session, url: new URL(address) };
}

async function fetchWith(url, headers) {
  const [response] = await once(get(url, { headers }), "response");
  return response.resume();
}

async function connect(url, options = { origin: url.origin }) {
  const socket = new WebSocket(`ws://${url.host}`, options);
  await once(socket, "open");
  return socket;
}

test("the page is served on loopback, under no other site's name, and into no frame", async () => {
  const { url } = await serve();
  expect(url.hostname).toBe("127.0.0.1");
  const page = await fetchWith(url, { host: "localhost:9000" });
  expect(page.statusCode).toBe(200);
  expect(page.headers["content-security-policy"]).toContain("frame-ancestors 'none'");
  expect((await fetchWith(url, { host: "localhost.other.example" })).statusCode).toBe(403);
  expect((await fetchWith(new URL("/package.json", url))).statusCode).toBe(404);
});

test("no other page can drive the board", async () => {
  const { url } = await serve();
  const strangers = [
    {},
    { origin: "null" },
    { origin: "https://other.example" },
    { origin: `http://${url.hostname}` },
    { origin: "http://other.example", headers: { host: "other.example" } },
  ];
  for (const stranger of strangers) await expect(connect(url, stranger)).rejects.toThrow("403");
});

test("a taken port is no error", async () => {
  const first = await serve();
  const { url } = await serve(Number(first.url.port));
  expect(url.port).not.toBe(first.url.port);
  expect((await fetchWith(url)).statusCode).toBe(200);
});

test("a page that closes, or talks nonsense, lets go of its own buttons only", async () => {
  const { session, url } = await serve();
  let held;
  session.on("held", (buttons) => (held = buttons.toSorted()));
  const pages = {};
  for (const button of ["left", "up", "x"]) {
    pages[button] = await connect(url);
    pages[button].send(JSON.stringify({ type: "hold", holder: "key", button }));
  }
  await vi.waitUntil(() => held?.length === 3, 10_000);
  pages.left.close();
  pages.x.send("not JSON");
  await vi.waitUntil(() => held.length === 1, 10_000);
  expect(held).toEqual(["up"]);
});
