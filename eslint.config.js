import { readFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

/** These stand for any package from npm, any of Node's own modules, and the drivers that the build links in. */
const [PACKAGES, NODE, DRIVERS] = [
  "packages",
  "Node's modules",
  "#display, #input, #saves, #save-flash and #system",
];
const GAME_IMPORT = "espruino-arcade/game";
const BOARDS = "firmware/boards/";
/** The device and the desktop both read these, so they import nothing else. */
const DEVICE_FORMATS = [
  "src/shell/saves/format/",
  "src/shell/header-fields.const.ts",
  "src/platform/setup.ts",
];
const FORMATS = [BOARDS, "toolchain/formats/", "toolchain/user-error.ts", ...DEVICE_FORMATS];
/** A library's code is reached only through its index. Its constants are worked out by the build. */
const LIBRARIES = ["src/games/shared/*", "src/games/shared/*/index", "src/games/shared/*/*/*.const"];

/**
 * Who may import whom. A file falls under the first row that matches it, and may always import from that row's own
 * folder. GAME stands for the game or library that the file belongs to, and * for any part of a name.
 */
const MAY_IMPORT = {
  // This code runs on the board.
  "src/platform/": [DRIVERS],
  "src/shell/saves/format/": [],
  "src/shell/": ["src/platform/", DRIVERS],
  "src/games/GAME/rules/": ["src/games/GAME/*.const", ...LIBRARIES, GAME_IMPORT],
  "src/games/GAME/": [...LIBRARIES, GAME_IMPORT],
  "cli/template/*.ts": ["cli/template/", GAME_IMPORT],
  "examples/*/*.ts": ["examples/", GAME_IMPORT],
  [BOARDS]: [],
  "firmware/": ["src/platform/", DRIVERS],

  // This code runs both in Node and in a browser.
  "toolchain/user-error.ts": [],
  "toolchain/formats/": [...FORMATS, "src/platform/picture-file.const.ts", PACKAGES],
  "toolchain/flasher/": [...FORMATS, PACKAGES],
  "sim/": [...FORMATS, PACKAGES],

  // This code runs in only one of them.
  "toolchain/profiles/": [...FORMATS, "toolchain/*.ts", NODE],
  "toolchain/compiler/": [
    "toolchain/profiles/",
    ...FORMATS,
    "toolchain/*.ts",
    "src/platform/",
    PACKAGES,
    NODE,
  ],
  "toolchain/*.ts": [PACKAGES, NODE],
  "web/": [...FORMATS, "toolchain/flasher/", "sim/", PACKAGES],
  "cli/": [
    BOARDS,
    "toolchain/",
    "sim/",
    "web/messages.ts",
    "web/visitor.ts",
    "src/platform/*.const.ts",
    ...DEVICE_FORMATS,
    PACKAGES,
    NODE,
  ],
};
const FOR_RULES =
  "^(demand|list|text|wholes?|MOST|random|seedStep|Saved|Settings|Result|Standing|madeOnCall|bytesOf|textOf)$";
const PORTABLE = [
  "toolchain/user-error.ts",
  "toolchain/formats/**",
  "toolchain/flasher/**",
  "sim/**",
  "web/visitor.ts",
];

const ROOT = fileURLToPath(new URL(".", import.meta.url));
const ESPRUINO_GLOBALS = new Set(
  ["firmware/espruino.d.ts", "src/platform/hardware.d.ts"].flatMap((file) =>
    readFileSync(join(ROOT, file), "utf8").match(/(?<=^declare (const|function|class) )\w+/gm),
  ),
);
const fromRoot = (path) => relative(ROOT, path).split(sep).join("/");

/** The path from the root that an import names, or else the kind of module that it is. */
function targetOf(specifier, importer) {
  if (specifier.startsWith(".")) return fromRoot(join(dirname(importer), specifier));
  if (specifier === GAME_IMPORT) return specifier;
  if (specifier.startsWith("#")) return DRIVERS;
  // A bundler finds the npm package of this name, and Node finds its own module.
  if (specifier === "buffer") return PACKAGES;
  return specifier.startsWith("node:") || builtinModules.includes(specifier) ? NODE : PACKAGES;
}

/** A pattern that ends in a slash covers all that is in that folder. */
function covers(pattern, path) {
  const source = pattern.replaceAll(".", "\\.").replaceAll("*", "[^/]*");
  return new RegExp(`^${source}${pattern.endsWith("/") ? "" : "$"}`).test(path);
}

const importsGoOneWay = {
  create(context) {
    const file = fromRoot(context.filename);
    const game = /^src\/games\/((?:shared\/)?[^/]+)\//.exec(file)?.[1];
    const row = Object.entries(MAY_IMPORT)
      .map((entry) => entry.flat().map((pattern) => pattern.replace("GAME", game ?? "GAME")))
      .find(([own]) => covers(own, file));
    function check(source) {
      if (!row || typeof source?.value !== "string") return;
      const target = targetOf(source.value, context.filename);
      if (row.some((pattern) => covers(pattern, target))) return;
      context.report({ node: source, message: `This file may import only ${[...new Set(row)].join(", ")}.` });
    }
    return {
      "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration": (node) =>
        check(node.source),
      TSImportType: (node) => check(node.source),
    };
  },
};

const onlyIn = (one, other) => Object.keys(one).filter((name) => !(name in other));

export default typescript.config(
  { ignores: ["public/"] },
  js.configs.recommended,
  { files: ["**/*.ts"], extends: [typescript.configs.strict] },
  { files: ["**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    plugins: { layout: { rules: { "imports-go-one-way": importsGoOneWay } } },
    rules: { eqeqeq: "error", "max-lines": ["error", 300], "layout/imports-go-one-way": "error" },
  },
  {
    files: ["**/*.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },

  {
    files: ["src/games/**/rules/**", "src/games/*/rules.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              group: [GAME_IMPORT],
              allowImportNamePattern: FOR_RULES,
              message: "Rules get no screen, clock or buttons.",
            },
          ],
        },
      ],
    },
  },

  // Our games use only what anybody's may.
  {
    files: ["src/games/**", "examples/**/*.ts", "cli/template/*.ts"],
    rules: { "no-restricted-globals": ["error", ...ESPRUINO_GLOBALS] },
  },

  // On Espruino, `require` is how built-in modules are reached.
  { files: ["firmware/**"], rules: { "@typescript-eslint/no-require-imports": "off" } },

  // The toolchain and the simulator never talk to a person. The command line and the page do that.
  { files: ["toolchain/**", "sim/**"], rules: { "no-console": "error" } },
  {
    files: PORTABLE,
    rules: {
      "no-restricted-globals": [
        "error",
        ...[...onlyIn(globals.node, globals.browser), ...onlyIn(globals.browser, globals.node)].map(
          (name) => ({
            name,
            message:
              "This folder runs both in Node and in a browser. Import it from a package, or let the host hand it in.",
          }),
        ),
      ],
    },
  },
);
