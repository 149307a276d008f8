import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import sharp from "sharp";
import { expect, it, onTestFinished } from "vitest";
import { command } from "../support/command.js";
import { eventually, expectText, newContext, switchTo, visit } from "./browser.js";
import { hostSite } from "./site.js";

const site = hostSite("--board", "esp32-ili9341,cyd");

const isKept = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });

function cutNetwork() {
  site.isDown = true;
  onTestFinished(() => (site.isDown = false));
}

it("after one visit, every board, the installer and the manual work with no network", async () => {
  const page = await visit(site.address, { context: await newContext({ serviceWorkers: "allow" }) });
  await isKept(page);
  cutNetwork();
  await page.reload();
  await switchTo(page, "cyd");
  await expectText(page, "Classic");
  await page.locator("#install").click();
  await page.locator("#installer .ticks").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Manual" }).click();
  await page.getByRole("navigation").getByRole("link", { name: "The web site" }).click();
  await page.getByRole("heading", { name: "Installing" }).waitFor();
  await page.getByRole("link", { name: "Back to the games" }).click();
  await expectText(page, "Classic");
});

it("Chromium finds nothing that keeps it off a home screen", async () => {
  const page = await visit(site.address);
  const { url, errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  const { start_url, display, icons } = JSON.parse(data);
  expect([errors, new URL(start_url, url).href, display]).toEqual([[], site.address, "standalone"]);
  const sides = icons.map(
    async ({ src }) => (await sharp(join(site.folder, "arcade", src)).metadata()).width,
  );
  expect(await Promise.all(sides)).toEqual([192, 512]);
});

it("every link of the manual leads to a file of the site, and to a heading that is in it", () => {
  const manual = join(site.folder, "arcade", "manual");
  const pages = readdirSync(manual, { recursive: true }).filter((name) => name.endsWith(".html"));
  expect(pages.length).toBeGreaterThan(10);
  for (const page of pages.map((name) => join(manual, name))) {
    for (const [link, path, id] of readFileSync(page, "utf8").matchAll(
      /(?:href|src)="(?!https?:)([^"#]*)#?([^"]*)"/g,
    )) {
      const target = path ? join(dirname(page), path) : page;
      const isThere = existsSync(target) && (!id || readFileSync(target, "utf8").includes(`id="${id}"`));
      expect.soft(isThere, `${link} in ${page}`).toBe(true);
    }
  }
});

it("a new version never mixes with an old one's files", async () => {
  const context = await newContext({ serviceWorkers: "allow" });
  const old = await visit(site.address, { context });
  await isKept(old);
  expect(await command(["site", "--out", site.folder, "--board", "cyd", "--games", "link"])).toMatchObject({
    status: 0,
  });

  const next = await visit(site.address, { context });
  await expectText(next, "Link");
  expect(await next.locator("#games").textContent()).toBe("Link");
  await eventually(() => next.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(
    true,
  );
  // The host no longer has the files that the open tab has yet to load.
  await old.locator("#install").click();
  await old.getByRole("radio", { name: /Yellow/ }).check();
  await old.getByRole("checkbox", { name: "Classic" }).waitFor();

  cutNetwork();
  await next.reload();
  await expectText(next, "Link");
  expect(await next.locator("#games").textContent()).toBe("Link");
});
