// Files to and from the simulator.
import { LARGEST_UPLOAD_BYTES } from "./messages.ts";
import { byId, make } from "./dom.ts";
import { isLinked, send } from "./link.ts";
import { showNotice } from "./notice.ts";

export function download(name: string, base64: string): void {
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(make("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
  showNotice(`Saved ${name} with your downloads.`);
}

function sendPicture(file?: File): void {
  if (!file) return;
  const { name } = file;
  if (!isLinked()) return showNotice(`Start the simulator again, and then give it ${name}.`);
  if (file.size > LARGEST_UPLOAD_BYTES)
    return showNotice(`${name} is over ${LARGEST_UPLOAD_BYTES / 1e6} MB. Choose a smaller picture.`);
  const reader = new FileReader();
  reader.onload = () => send({ type: "picture", name, base64: String(reader.result).split(",")[1] ?? "" });
  reader.onerror = () => showNotice(`Cannot read ${name}. Choose a picture file.`);
  reader.readAsDataURL(file);
}

export function listenForPictures(): void {
  const input = byId<HTMLInputElement>("picture");
  byId("choose").onclick = () => input.click();
  input.onchange = () => {
    sendPicture(input.files?.[0]);
    // So that the same file can be chosen again.
    input.value = "";
  };

  const { classList } = document.body;
  addEventListener("dragover", (event) => {
    event.preventDefault();
    classList.add("dropping");
  });
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || classList.remove("dropping"));
  addEventListener("drop", (event) => {
    event.preventDefault();
    classList.remove("dropping");
    sendPicture(event.dataTransfer?.files[0]);
  });
}
