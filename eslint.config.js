import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const GAMES = ["tetris", "slide", "link"];

/** Forbids imports whose path matches `regex` in `files`. A later entry replaces an earlier one. */
const forbid = (files, regex, message) => ({
  files,
  rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
});
const folders = (...names) => `(^|/)(${names.join("|")})/`;
const PACKAGES = "^[^.#]";
const outsideSrc = (...names) => `${PACKAGES}|${folders("firmware", "sim", "cli", ...names)}`;

export default typescript.config(
  js.configs.recommended,
  { files: ["**/*.ts"], extends: [typescript.configs.strict] },
  { files: ["**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { rules: { eqeqeq: "error", "max-lines": ["error", 300] } },
  {
    files: ["**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },

  // On Espruino, `require` is how built-in modules are reached.
  { files: ["firmware/**"], rules: { "@typescript-eslint/no-require-imports": "off" } },

  forbid(["src/platform/**"], outsideSrc("shell", ...GAMES), "The platform knows no shell and no game."),
  forbid(["src/shell/**"], outsideSrc(...GAMES), "The shell loads games from Storage."),
  ...GAMES.flatMap((game) => {
    const strangers = outsideSrc("shell", ...GAMES.filter((other) => other !== game));
    return [
      forbid([`src/${game}/**`], strangers, "A game asks only the platform."),
      forbid(
        [`src/${game}/rules/**`],
        `${strangers}|${folders("view")}|^#|platform/(?!random|game|checks|\\w+\\.const)`,
        "Rules do not draw, and have no clock or buttons.",
      ),
    ];
  }),
  forbid(
    ["firmware/**"],
    `${PACKAGES}|${folders("sim", "cli", "shell", ...GAMES)}`,
    "The firmware knows no game, and has no dependencies.",
  ),
  forbid(
    ["sim/**"],
    `${folders("src", "cli")}|firmware/(?!boards/)`,
    "The simulator knows the boards' data and the built files, nothing else.",
  ),
);
