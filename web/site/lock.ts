// A lock that one tab holds at a time. A page without HTTPS has no locks, and a browser that refuses storage refuses them too.
import { keyOf } from "../store.ts";

/** A page that is being reloaded lets go within this, which spares the player a warning that is gone at once. */
const GRACE_MS = 600;

export interface Lock {
  /** Only if another tab really holds it. Resolves when that tab has let go, and this one has the lock. */
  turn?: Promise<void>;
  release(): void;
}

export async function takeLock(name: string): Promise<Lock> {
  const ending = new AbortController();
  const ended = new Promise((resolve) => (ending.signal.onabort = resolve));
  const release = (): void => ending.abort();
  const request = (options: LockOptions): Promise<boolean> =>
    new Promise((resolve) => {
      const hold = (lock: unknown): unknown => (resolve(!!lock), lock && ended);
      navigator.locks.request(keyOf(name), options, hold).catch(() => ending.signal.aborted || resolve(true));
    });
  if (!navigator.locks || (await request({ ifAvailable: true }))) return { release };
  const turn = request({ signal: ending.signal });
  const isSoon = await Promise.race([turn, new Promise((resolve) => setTimeout(resolve, GRACE_MS))]);
  return { release, turn: isSoon ? undefined : turn.then(() => {}) };
}
