// The sliding puzzle, which Numbers and Picture share. It is compiled as a file of its own, which each of them loads.
export { openPuzzle } from "./play/open";
export { layOutBoard, setColours } from "./view/board-view";
