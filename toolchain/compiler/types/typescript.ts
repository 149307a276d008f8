import { createRequire } from "node:module";
import type TypeScript from "typescript";

/** With `import`, Node would first scan all nine megabytes of it for its exports. */
export const ts: typeof TypeScript = createRequire(import.meta.url)("typescript");
