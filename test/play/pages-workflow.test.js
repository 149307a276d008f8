import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("the Pages workflow publishes only after the tests pass", () => {
  const workflow = readFileSync(new URL("../../.github/workflows/pages.yml", import.meta.url), "utf8");
  const [, tests, publishing] = workflow.split(/^ {2}(?:test|publish):$/m);
  expect(tests).toMatch(/- run: npm run test /);
  expect(publishing).toMatch(/^ {4}needs: test$[^]*deploy-pages/m);
});
