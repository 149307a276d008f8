import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "../../../toolchain/user-error.ts";
import { loadTools, type Transport } from "./espruino.ts";
import { NO_BLUETOOTH, type Port } from "./messages.ts";

const SCAN_MS = 4000;
const POLL_MS = 250;

interface Sighting extends Port {
  transport: Transport;
}

const seen = new Map<string, Sighting>();

/** Asks the package's Bluetooth transports again and again. Undefined if none of them could scan. */
async function scan(isWanted?: (port: Port) => boolean): Promise<Sighting[] | undefined> {
  const transports = new Set(loadTools().Core.Serial.devices.filter(({ name }) => /Bluetooth LE/.test(name)));
  // BlueZ refuses a second scan while the first is starting.
  const busy = new Set<Transport>();
  const lists: [Transport, Port[]][] = [];
  for (let waited = 0; waited < SCAN_MS && transports.size; waited += POLL_MS) {
    for (const transport of transports) {
      if (busy.has(transport)) continue;
      busy.add(transport);
      transport.getPorts((ports, final) => {
        busy.delete(transport);
        // A transport with no adapter calls its empty list final; one that is still starting gives no list.
        if (final) transports.delete(transport);
        else if (ports) lists.push([transport, ports]);
      });
    }
    await sleep(POLL_MS);
    // Read only now, because the BlueZ transport adds to its list after handing it over.
    for (const [transport, ports] of lists) {
      for (const port of ports) seen.set(port.path.toLowerCase(), { ...port, transport });
    }
    if (isWanted && [...seen.values()].some(isWanted)) break;
  }
  return lists.length ? [...seen.values()] : undefined;
}

export async function scanBluetooth(): Promise<Port[] | undefined> {
  return (await scan())?.map(({ path, description }) => ({ path, description }));
}

export async function findBluetooth(addressOrName: string): Promise<Sighting> {
  const isWanted = ({ path, description }: Port): boolean =>
    [path, description].some((name) => name.toLowerCase() === addressOrName.toLowerCase());
  const sightings = seen.size ? [...seen.values()] : await scan(isWanted);
  if (!sightings) throw new UserError(NO_BLUETOOTH);
  const found = sightings.find(isWanted);
  if (found) return found;
  throw new UserError(
    `No Bluetooth device ${addressOrName} is in range. Bring it close and disconnect it from any phone or IDE, then try again.`,
  );
}
