import { join } from "node:path";
import { defineConfig } from "vitest/config";

/** Suites that need more than Node, or minutes of time. Each has its folder and its `test:` script. */
const SEPARATE = ["browser", "flash", "espruino", "chip", "package"];

/** These mostly wait for an interpreter or an emulator, so no core need be kept free for vitest. */
const ON_EVERY_CORE = ["espruino", "chip"];

/** Whose needs.js stops a suite, with a word on what to supply, before any test runs. */
const NEEDS = { flash: ["flash"], espruino: ["espruino", "flash"], chip: ["chip"] };

const project = (name, settings) => ({
  test: {
    name,
    include: [`test/${name}/*.test.js`],
    // The longest tests boot an emulated board over a hundred times.
    testTimeout: name === "chip" ? 900_000 : 180_000,
    hookTimeout: 180_000,
    globalSetup: (NEEDS[name] ?? []).map((folder) => `test/${folder}/needs.js`),
    ...settings,
  },
});

const everyFolderBut = (folders) => ({
  include: ["test/**/*.test.js", "examples/*/*.test.js"],
  exclude: folders.map((name) => `test/${name}/**`),
  setupFiles: ["test/support/compare-bytes.js"],
  alias: [
    { find: /^\.\/sleep\.ts$/, replacement: join(import.meta.dirname, "test/support/no-sleep.js") },
    {
      find: /^#(display|saves|system)$/,
      replacement: join(import.meta.dirname, "test/support/no-drivers.js"),
    },
    { find: "espruino-arcade/test", replacement: join(import.meta.dirname, "cli/testing/index.ts") },
    { find: "espruino-arcade/game", replacement: join(import.meta.dirname, "src/platform/index.ts") },
  ],
  restoreMocks: true,
  unstubGlobals: true,
});

const SHARED_PROCESS = {
  // A process's first build takes several times as long as its later ones, so the files share one process.
  // A file must therefore undo its own `vi.mock`.
  isolate: false,
  // The compiler makes much short-lived garbage.
  execArgv: ["--min-semi-space-size=64", "--max-semi-space-size=64"],
};

const QUICK = { ...SHARED_PROCESS, maxWorkers: 1, env: { ARCADE_TESTS: "quick" } };

export default defineConfig({
  test: {
    projects: [
      project("node", {
        ...everyFolderBut([...SEPARATE, "stress"]),
        ...QUICK,
        globalSetup: ["test/support/bundle-command.js"],
      }),
      project("stress", { ...everyFolderBut(SEPARATE), ...SHARED_PROCESS }),
      project("stress-quick", { ...everyFolderBut(SEPARATE), ...QUICK, include: ["test/stress/*.test.js"] }),
      ...SEPARATE.map((name) => project(name, ON_EVERY_CORE.includes(name) && { maxWorkers: "100%" })),
    ],
  },
});
