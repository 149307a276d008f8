/** A failure that the user can mend. Its message names the cause and the next step. */
export class UserError extends Error {}

/** The games are too large for one board, and may suit another. */
export class DoesNotFit extends UserError {}

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "no such file or folder",
  ENOTDIR: "part of that path is not a folder",
  EISDIR: "it is a folder",
  EEXIST: "a file is in the way",
  EACCES: "permission denied",
  EPERM: "permission denied",
  ENOSPC: "the disk is full",
};

export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return FILE_FAULTS[(error as { code?: string }).code ?? ""] ?? error.message;
}

/** For a failed read or write of a file that the user named. A UserError already says enough. */
export function fileError(action: "read" | "write", path: string, error: unknown): UserError {
  if (error instanceof UserError) return error;
  return new UserError(`Cannot ${action} ${path}: ${reasonOf(error)}. Check the path, then try again.`);
}
