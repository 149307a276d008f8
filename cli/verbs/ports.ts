import { printable } from "../../toolchain/flasher/console.ts";
import { ToolProcess } from "../ports/tool-process.ts";
import type { Port } from "../ports/tool/messages.ts";

function show(heading: string, ports: Port[]): void {
  console.log(ports.length ? `${heading}:` : `${heading}: none found.`);
  for (const { path, description } of ports) console.log(`  ${path}  ${printable(description)}`);
}

export default async function ports(): Promise<void> {
  const tool = new ToolProcess();
  try {
    show("USB serial ports", await tool.request("listSerial"));
    const nearby = await tool.request("listBluetooth");
    if (nearby) show("Bluetooth devices", nearby);
    else console.log("Bluetooth devices: this machine has no Bluetooth that Node can use.");
  } finally {
    await tool.close();
  }
}
