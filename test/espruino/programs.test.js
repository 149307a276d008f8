import { expect, it } from "vitest";
import { BOOT_CODE } from "../../toolchain/formats/image.ts";
import {
  buildPackage,
  byProgram,
  EXPECTED,
  HOST,
  KINDS_OF_BOARD,
  TABLE_FILES,
  writePackage,
} from "../compiler/programs.js";
import { runOnInterpreter } from "../support/interpreter.js";

const REPORT = 'function report(result){print("=" + result)}';

it.each(KINDS_OF_BOARD)(
  "the table of small programs runs right on the real interpreter, built for %s",
  async (board) => {
    const { lines } = await runOnInterpreter(
      REPORT + HOST + BOOT_CODE,
      await buildPackage(writePackage(TABLE_FILES), board),
    );
    const results = lines.filter((line) => line.startsWith("=")).map((line) => line.slice(1));
    expect(byProgram(results), lines.join("\n")).toEqual(EXPECTED);
  },
);
