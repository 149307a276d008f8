// The tile under the cursor, and the one that is selected. Either may be NO_CELL.

export let cursor: number;
export let selected: number;

export function setChoice(cursorCell: number, selectedCell: number): void {
  cursor = cursorCell;
  selected = selectedCell;
}
