// npx rollup -c --environment BOARD:pixljs --dir DIR writes the same files as `espruino-arcade build`.
// toolchain/compiler/types/index.ts runs @rollup/plugin-typescript, and toolchain/compiler/stages.ts lists the plugins that follow it.
import process from "node:process";
import { register } from "tsx/esm/api";

register({ tsconfig: false });
const { rollupConfig } = await import("./toolchain/compiler/rollup-config.ts");

export default await rollupConfig(process.env.BOARD);
