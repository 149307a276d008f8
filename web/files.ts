// Files to and from the simulator.
import { LARGEST_UPLOAD_BYTES } from "./messages.ts";
import { showFileChooser } from "./cover.ts";
import { byId, hasDialog, make } from "./dom.ts";
import { isLinked, send } from "./link.ts";
import { showNotice } from "./notice.ts";

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(make("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
  if (!hasDialog()) showNotice(`Your browser is downloading ${name}.`);
}

/** Calls back with what the person chooses in this file input. */
export function onFiles(input: HTMLInputElement, take: (files: File[]) => void): void {
  input.onchange = () => {
    if (input.files?.length) take([...input.files]);
    // So that the same file can be chosen again.
    input.value = "";
  };
}

function sendFile(type: "picture" | "restore", file?: File): void {
  if (!file) return;
  const { name } = file;
  const kind = type === "picture" ? "picture" : "backup";
  if (!isLinked()) return showNotice(`Start the simulator again, and then give it ${name}.`);
  if (file.size > LARGEST_UPLOAD_BYTES)
    return showNotice(`${name} is over ${LARGEST_UPLOAD_BYTES / 1e6} MB. Choose a smaller ${kind}.`);
  // Under `play`, the game would go on behind the question.
  send({ type: "pause" });
  if (type === "restore" && !confirm(`Replace this board's saves by those in ${name}?`)) return;
  const reader = new FileReader();
  reader.onload = () => send({ type, name, base64: String(reader.result).split(",")[1] ?? "" });
  reader.onerror = () => showNotice(`Cannot read ${name}. Choose a ${kind} file.`);
  reader.readAsDataURL(file);
}

export function listenForFiles(): void {
  for (const [button, type] of [
    ["choose", "picture"],
    ["choose-backup", "restore"],
  ] as const) {
    const input = byId<HTMLInputElement>(type);
    byId(button).onclick = () => showFileChooser(input);
    onFiles(input, ([file]) => sendFile(type, file));
  }

  const { classList } = document.body;
  addEventListener("dragover", (event) => {
    event.preventDefault();
    classList.toggle("dropping", !hasDialog());
  });
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || classList.remove("dropping"));
  addEventListener("drop", (event) => {
    event.preventDefault();
    classList.remove("dropping");
    const file = event.dataTransfer?.files[0];
    if (!hasDialog()) sendFile(/\.json$/i.test(file?.name ?? "") ? "restore" : "picture", file);
  });
}
