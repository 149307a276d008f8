// A stock ESP32 gives its console to anyone nearby: by Telnet behind an open WiFi access point, and by Bluetooth.
import { HAS_TELNET } from "./wiring.const";

/** By then Bluetooth has finished starting, whose last steps begin to advertise again whatever was asked before. */
const BLUETOOTH_READY_MS = 1000;

function silence(): void {
  const { Wifi, BLE } = ESP32.getState();
  if (Wifi) require("Wifi").stopAP();
  if (!BLE) return;
  // `sleep` does nothing while Espruino believes that advertising has stopped, even if it has started again.
  NRF.wake();
  NRF.sleep();
}

/** It lasts until the next boot. */
export function closeRadios(): void {
  // A forced console stays on the cable, even for someone who connects before the radios are silent.
  Serial1.setConsole(true);
  if (HAS_TELNET) require("TelnetServer").setOptions({ mode: "off" });
  // Espruino starts WiFi only after the boot code has run.
  setTimeout(silence, 0);
  setTimeout(silence, BLUETOOTH_READY_MS);
  // It also advertises again after each connection.
  NRF.on("disconnect", silence);
}
