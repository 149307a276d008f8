// `espruino-arcade/test`. The desktop code runs from its TypeScript source, which a test runner does not compile for a package.
import { tsImport } from "tsx/esm/api";

export const { boot } = await tsImport("./index.ts", { parentURL: import.meta.url, tsconfig: false });
