import type { FromPage, ToPage } from "./messages.ts";

const RETRY_MS = 1000;

export interface Listener {
  onMessage(message: ToPage): void;
  onPixels(rgb: Uint8Array): void;
  onLink(linked: boolean): void;
}

let socket: WebSocket | undefined;

export const isLinked = (): boolean => socket?.readyState === WebSocket.OPEN;

export function send(message: FromPage): void {
  if (isLinked()) socket?.send(JSON.stringify(message));
}

/** Keeps trying, so that the page carries on when the simulator is started again. */
export function connect(listener: Listener): void {
  socket = new WebSocket(`ws://${location.host}/`);
  socket.binaryType = "arraybuffer";
  socket.onopen = () => listener.onLink(true);
  socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
    if (typeof data === "string") listener.onMessage(JSON.parse(data) as ToPage);
    else listener.onPixels(new Uint8Array(data));
  };
  socket.onclose = () => {
    listener.onLink(false);
    setTimeout(connect, RETRY_MS, listener);
  };
}
