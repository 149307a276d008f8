// Preloaded into the command line and its child, so that no test can see or open this computer's own devices.
// FAKE_MACHINE gives the USB ports to list, the packages that are missing, and the Bluetooth devices, if any.
// With `deadBus`, the real BlueZ library is loaded, and looks for D-Bus at that empty path.
/* global process, setImmediate */
const { EventEmitter } = require("node:events");
const Module = require("node:module");

const { usb = [], missing = [], bluetooth, deadBus } = JSON.parse(process.env.FAKE_MACHINE);
if (deadBus) process.env.DBUS_SYSTEM_BUS_ADDRESS = `unix:path=${deadBus}`;
const uartId = (part) => `6e40000${part}b5a3f393e0a9e50e24dcca9e`;

/** A Nordic UART device as noble shows it, which passes its bytes to a pseudo-terminal. */
function peripheral({ address, name, path }) {
  const device = new EventEmitter();
  const incoming = Object.assign(new EventEmitter(), { uuid: uartId(3), subscribe: (done) => done() });
  let port;
  const outgoing = { uuid: uartId(2), write: (data, _withoutResponse, done) => port.write(data, done) };
  return Object.assign(device, {
    address,
    advertisement: { localName: name, serviceUuids: [uartId(1)] },
    connect(done) {
      port = new (require("serialport").SerialPort)({ path, baudRate: 9600 }, done);
      port.on("data", (data) => incoming.emit("data", data));
      port.on("close", () => device.emit("disconnect"));
    },
    discoverAllServicesAndCharacteristics: (done) => done(null, [{ uuid: uartId(1) }], [outgoing, incoming]),
    disconnect: () => port.close(),
  });
}

function fakeNoble() {
  const noble = new EventEmitter();
  const announce = () => bluetooth.forEach((device) => noble.emit("discover", peripheral(device)));
  setImmediate(() => noble.emit("stateChange", "poweredOn"));
  return Object.assign(noble, { startScanning: () => setImmediate(announce), stopScanning() {} });
}

const load = Module._load;
Module._load = function (name, ...rest) {
  if (name === "@abandonware/noble" && bluetooth) return fakeNoble();
  const isRadio = /noble/.test(name) || (name === "node-ble" && !deadBus);
  if (isRadio || missing.includes(name)) throw new Error(`Cannot find module '${name}'`);
  const loaded = load.call(this, name, ...rest);
  if (name === "serialport") {
    const builtIn = { path: "built-in" };
    loaded.SerialPort.list = async () => [builtIn, ...usb.map((path) => ({ path, vendorId: "0483" }))];
  }
  return loaded;
};
