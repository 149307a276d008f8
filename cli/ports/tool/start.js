// The child process starts here, because Node cannot load TypeScript by itself.
import { tsImport } from "tsx/esm/api";

await tsImport("./main.ts", { parentURL: import.meta.url, tsconfig: false });
