// A board in range, through Web Bluetooth. Espruino's console is Nordic's UART service.
import { printable } from "../../toolchain/flasher/console.ts";
import { UserError } from "../../toolchain/user-error.ts";
import { QueuedLink } from "./queued-link.ts";

const [SERVICE, TO_BOARD, FROM_BOARD] = [1, 2, 3].map((part) => `6e40000${part}-b5a3-f393-e0a9-e50e24dcca9e`);
/** Every connection carries this much in one packet. */
const SMALLEST_PIECE_BYTES = 20;
/** A browser may go on trying for a minute. */
const CONNECT_MS = 12_000;

class BluetoothLink extends QueuedLink {
  private readonly listening = new AbortController();

  constructor(
    private readonly device: BluetoothDevice,
    private readonly toBoard: BluetoothRemoteGATTCharacteristic,
    fromBoard: BluetoothRemoteGATTCharacteristic,
  ) {
    super(printable(device.name ?? "Bluetooth"), SMALLEST_PIECE_BYTES);
    const { signal } = this.listening;
    const onPacket = (): void => {
      const { buffer, byteOffset, byteLength } = fromBoard.value as DataView;
      // What the board can send in one packet, it can also take.
      this.pieceBytes = Math.max(this.pieceBytes, byteLength);
      this.receive(new Uint8Array(buffer, byteOffset, byteLength));
    };
    fromBoard.addEventListener("characteristicvaluechanged", onPacket, { signal });
    device.addEventListener("gattserverdisconnected", () => this.lose(), { signal });
  }

  async close(): Promise<void> {
    this.lose();
    this.listening.abort();
    this.device.gatt?.disconnect();
  }

  protected send(bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    return this.toBoard.writeValue(bytes);
  }
}

async function connect(device: BluetoothDevice): Promise<QueuedLink> {
  const server = await (device.gatt as BluetoothRemoteGATTServer).connect();
  const service = await server.getPrimaryService(SERVICE);
  const toBoard = await service.getCharacteristic(TO_BOARD);
  const fromBoard = await service.getCharacteristic(FROM_BOARD);
  await fromBoard.startNotifications();
  return new BluetoothLink(device, toBoard, fromBoard);
}

export async function openBluetooth(namePrefix: string): Promise<QueuedLink> {
  const filters = [{ namePrefix }, { services: [SERVICE] }];
  const device = await navigator.bluetooth
    .requestDevice({ filters, optionalServices: [SERVICE] })
    .catch((error: Error) => {
      throw new UserError(
        error.name === "NotFoundError"
          ? `No ${namePrefix} was chosen. If yours was not in the list, switch this computer's Bluetooth on, bring the board close and disconnect it from any phone or IDE, then try again.`
          : "This browser does not let the page use Bluetooth. Allow that in its settings for this site, then try again.",
      );
    });
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, CONNECT_MS));
  const link = await Promise.race([connect(device).catch(() => undefined), tooLate]);
  if (link) return link;
  device.gatt?.disconnect();
  throw new UserError(
    `${printable(device.name ?? namePrefix)} could not be reached. Bring it close and disconnect it from any phone or IDE, then try again.`,
  );
}
