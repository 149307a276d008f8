import type { Meters } from "../sim/workbench.ts";
import { byId } from "./dom.ts";

/** The width of a graph's viewBox. */
const READINGS = 60;

const histories = new Map<string, number[]>();

const size = (bytes: number): string =>
  bytes < 1024 ? `${bytes} B` : `${(bytes / 1024).toLocaleString("en", { maximumFractionDigits: 1 })} KB`;

function showRate(id: string, value: number, text: string): void {
  const history = [...(histories.get(id) ?? Array<number>(READINGS).fill(0)), value].slice(-READINGS);
  histories.set(id, history);
  // On a root scale, a full repaint does not flatten the moves beside it.
  const top = Math.max(4, ...history);
  const bars = history.flatMap((past, x) => [x, x + 1].map((edge) => `${edge},${1 - Math.sqrt(past / top)}`));
  byId(id).textContent = `${text} a second`;
  byId(`${id}-graph`).setAttribute("points", `0,1 ${bars.join(" ")} ${READINGS},1`);
}

export function showMeters({ storageUsed, storageBytes, busBytesPerSecond, wakeUpsPerSecond }: Meters): void {
  byId("storage").textContent = `${size(storageUsed)} of ${size(storageBytes)}`;
  byId<HTMLMeterElement>("storage-bar").value = storageUsed / storageBytes;
  showRate("bus", busBytesPerSecond, size(busBytesPerSecond));
  showRate("wake-ups", wakeUpsPerSecond, String(wakeUpsPerSecond));
}

export const forgetMeters = (): void => histories.clear();
