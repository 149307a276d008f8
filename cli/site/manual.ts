// The manual of a site: the README, and every page and picture that it leads to.
import { existsSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";
import type { SiteFiles } from "./page.ts";

const LINK = /\b(href|src)="(?![a-z]+:|#)([^"#]+)/g;

/** A host would offer a file with no extension as a download. */
const publishedName = (path: string): string =>
  posix.extname(path) ? path.replace(/\.md$/, ".html") : `${path}.txt`;

const isFile = (path: string): boolean =>
  existsSync(join(PACKAGE_ROOT, path)) && statSync(join(PACKAGE_ROOT, path)).isFile();

const titleOf = (html: string): string => /<h1[^>]*>(.*?)<\/h1>/.exec(html)?.[1].replace(/<.*?>/g, "") ?? "";

/** By path from the site's folder. `folder` is where the manual lies in it, and `style` and `icon` are such paths too. */
export function manualFiles(folder: string, style: string, icon: string): SiteFiles {
  const markdown = new Marked(gfmHeadingId());
  const files: SiteFiles = new Map();
  const pages = new Map<string, string>();
  const sources = new Set(["README.md"]);
  // The loop also meets the paths that it adds.
  for (const source of sources) {
    const data = readFileSync(join(PACKAGE_ROOT, source));
    const path = `${folder}/${publishedName(source)}`;
    function follow(_: string, attribute: string, target: string): string {
      const linked = posix.join(posix.dirname(source), target);
      if (isFile(linked)) sources.add(linked);
      return `${attribute}="${publishedName(target)}`;
    }
    if (source.endsWith(".md"))
      pages.set(path, markdown.parse(String(data), { async: false }).replace(LINK, follow));
    else files.set(path, data);
  }

  // The README ends with a table of the pages, in their best order.
  const [[, readme]] = pages;
  const placeOf = ([path]: [string, string]): number => readme.lastIndexOf(path.slice(folder.length + 1));
  const listed = [...pages]
    .filter((page, index) => !index || placeOf(page) >= 0)
    .sort((one, other) => placeOf(one) - placeOf(other));
  for (const [path, html] of pages) {
    const root = "../".repeat(path.split("/").length - 1);
    const contents = listed.map(
      ([other, text]) =>
        `<a href="${root}${other}"${other === path ? ' aria-current="page"' : ""}>${titleOf(text)}</a>`,
    );
    files.set(
      path,
      `<!doctype html>
<html lang="en">
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>${titleOf(html)}</title>
<link rel="icon" href="${root}${icon}" />
<link rel="stylesheet" href="${root}${style}" />
<header><a href="${root}">← Back to the games</a> <a href="#contents">All pages</a></header>
<main>${html}</main>
<nav id="contents" aria-label="The manual's pages">${contents.join("\n")}</nav>
</html>
`,
    );
  }
  return files;
}
