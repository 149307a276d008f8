import { readFileSync } from "node:fs";
import { expect, it } from "vitest";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

it("the reference names all that a game can import, and so all that ours use", () => {
  const exported = [...read("src/platform/index.ts").matchAll(/\{([^}]*)\}/g)].flatMap(([, names]) =>
    names.replaceAll("type ", "").match(/\w+/g),
  );
  const named = new Set(
    read("docs/game-reference.md")
      .replace(/```[^]*?```/g, "")
      .match(/`[^`]+`/g)
      .join()
      .match(/\w+/g),
  );
  expect(exported.length).toBeGreaterThan(50);
  expect(exported.filter((name) => !named.has(name))).toEqual([]);
});
