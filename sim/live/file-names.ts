/** As "arcade-20250131-093005", in UTC. */
export function fileStem(): string {
  return `arcade-${new Date().toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-")}`;
}

export const backupName = (board: string): string => `${fileStem()}-${board}.json`;
