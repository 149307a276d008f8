// The service worker. It keeps one whole version of the site, for when there is no network.
import type { Offline } from "../../toolchain/formats/site.ts";

/** `site` writes its value into the bundle. */
declare const OFFLINE: Offline;

/** TypeScript's types for a worker cannot be loaded beside those for a page. */
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
};

/** A network that is slower than this to give the page counts as none. */
const PATIENCE_MS = 4000;

const { scope } = self.registration;
const PREFIX = `espruino-arcade ${scope} `;
const CACHE = PREFIX + OFFLINE.version;

/** The oldest comes first. */
const ourCaches = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** The page goes in last, so a cache that has a page has all of that page's files. */
async function keepAll(): Promise<void> {
  const page = await fetch(scope, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(OFFLINE.script)) throw new Error("The site has changed again.");
  const cache = await caches.open(CACHE);
  await cache.addAll(OFFLINE.paths.map((path) => new Request(path, { cache: "no-cache" })));
  await cache.put(scope, page);
}

/** A browser lets this version take over only when no tab has an earlier one open. */
async function dropEarlier(): Promise<void> {
  const names = await ourCaches();
  for (const name of names.slice(0, Math.max(0, names.indexOf(CACHE)))) await caches.delete(name);
  await self.clients.claim();
}

async function newestKept(url: string): Promise<Response | undefined> {
  for (const cacheName of (await ourCaches()).reverse()) {
    const kept = await caches.match(url, { cacheName });
    if (kept) return kept;
  }
  return undefined;
}

/** The page names its own files, so the newest page can be had without waiting for them. */
async function newestPage(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: "no-cache" });
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), tooLate]);
  return answer && answer.status < 500 ? answer : ((await newestKept(scope)) ?? fresh);
}

self.addEventListener("install", (event) => event.waitUntil(keepAll()));
self.addEventListener("activate", (event) => event.waitUntil(dropEarlier()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  if (url === scope || url === `${scope}index.html`) event.respondWith(newestPage(request));
  else if (url.startsWith(`${scope}arcade/`))
    event.respondWith(newestKept(url).then((kept) => kept ?? fetch(request)));
});
