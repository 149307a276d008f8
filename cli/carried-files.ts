// A recorded game carries the player's files in `file` steps, deflated and in base64.
import { inflateSync } from "node:zlib";
import type { StoredFiles } from "../toolchain/formats/storage-file.ts";
import { UserError } from "../toolchain/user-error.ts";

const LARGEST_FILE_BYTES = 1_000_000;

/** Gathers `file` steps until a `begin` takes them. */
export class CarriedFiles {
  private readonly packed = new Map<string, string>();

  constructor(private readonly allowedNames: string[]) {}

  add(name: string, part: string): void {
    if (!this.allowedNames.includes(name))
      throw new UserError(`"file" takes one of ${this.allowedNames.join(", ")}, and then its data.`);
    const whole = (this.packed.get(name) ?? "") + part;
    if (whole.length > LARGEST_FILE_BYTES)
      throw new UserError(`${name} is over ${LARGEST_FILE_BYTES} bytes. Save the game as a script again.`);
    this.packed.set(name, whole);
  }

  take(): StoredFiles {
    const files: StoredFiles = new Map();
    for (const [name, text] of this.packed) {
      try {
        files.set(name, inflateSync(Buffer.from(text, "base64"), { maxOutputLength: LARGEST_FILE_BYTES }));
      } catch {
        throw new UserError(`the lines for ${name} above are damaged. Save the game as a script again.`);
      }
    }
    this.packed.clear();
    return files;
  }
}
