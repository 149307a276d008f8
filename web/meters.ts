import type { Meters } from "../sim/workbench.ts";
import { byId } from "./dom.ts";

/** The width of a graph's viewBox. */
const READINGS = 60;

const histories = new Map<string, number[]>();

export const describeSize = (bytes: number): string =>
  bytes < 1024 ? `${bytes} B` : `${(bytes / 1024).toLocaleString("en", { maximumFractionDigits: 1 })} KB`;

function historyWith(id: string, value: number): number[] {
  const history = [...(histories.get(id) ?? Array<number>(READINGS).fill(0)), value].slice(-READINGS);
  histories.set(id, history);
  return history;
}

/** The heights go from 0 to 1. */
function showGraph(id: string, heights: number[], text: string): void {
  const bars = heights.flatMap((height, x) => [x, x + 1].map((edge) => `${edge},${1 - height}`));
  byId(id).textContent = text;
  byId(`${id}-graph`).setAttribute("points", `0,1 ${bars.join(" ")} ${READINGS},1`);
}

function showRate(id: string, value: number, text: string): void {
  const history = historyWith(id, value);
  // On a root scale, a full repaint does not flatten the moves beside it.
  const top = Math.max(4, ...history);
  showGraph(
    id,
    history.map((past) => Math.sqrt(past / top)),
    `${text} a second`,
  );
}

function showLoad(load: number): void {
  showGraph("load", historyWith("load", Math.min(load, 1)), `${Math.round(100 * load)}% of its time`);
  byId("load-meter").classList.toggle("over", load > 1);
}

export function showMeters(meters: Meters): void {
  const { load, storageUsed, storageBytes, busBytesPerSecond, wakeUpsPerSecond } = meters;
  showLoad(load);
  byId("storage").textContent = `${describeSize(storageUsed)} of ${describeSize(storageBytes)}`;
  byId<HTMLMeterElement>("storage-bar").value = storageUsed / storageBytes;
  showRate("bus", busBytesPerSecond, describeSize(busBytesPerSecond));
  showRate("wake-ups", wakeUpsPerSecond, String(wakeUpsPerSecond));
}

export const forgetMeters = (): void => histories.clear();
