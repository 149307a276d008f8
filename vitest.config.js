import { defineConfig } from "vitest/config";

/** Suites that need more than Node, or minutes of time. Each has its folder and its `test:` script. */
const SEPARATE = ["browser", "flash", "espruino", "chip", "package", "stress"];

/** Whose needs.js stops a suite, with a word on what to supply, before any test runs. */
const NEEDS = { flash: ["flash"], espruino: ["espruino", "flash"], chip: ["chip"] };

const project = (name, include, exclude = []) => ({
  test: {
    name,
    include,
    exclude,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    globalSetup: (NEEDS[name] ?? []).map((folder) => `test/${folder}/needs.js`),
  },
});

export default defineConfig({
  test: {
    projects: [
      project(
        "node",
        ["test/**/*.test.js"],
        SEPARATE.map((name) => `test/${name}/**`),
      ),
      ...SEPARATE.map((name) => project(name, [`test/${name}/*.test.js`])),
    ],
  },
});
