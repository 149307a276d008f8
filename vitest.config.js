import { defineConfig } from "vitest/config";

/** Suites that need more than Node, or minutes of time. Each has its folder and its `test:` script. */
const SEPARATE = ["browser", "flash", "espruino", "package", "stress"];

const project = (name, include, exclude = []) => ({
  test: {
    name,
    include,
    exclude,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    globalSetup: name === "espruino" ? ["test/espruino/announce.js"] : [],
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
