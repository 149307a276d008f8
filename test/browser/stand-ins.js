// Stand-ins for navigator.serial and navigator.bluetooth, joined to a device in this process. A device has
// `write(text)`, and emits "received" and "lost", as the fake board does.
import { visit } from "./browser.js";

/** Runs in the page. It refuses what the real interfaces refuse: a second opening, a close while locked, overlapping writes. */
function install() {
  const fail = (name) => Promise.reject(new DOMException("As the test asks", name));
  const toText = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  const step = async (name) => {
    const refusal = await window.refusalOf(name);
    if (refusal) await fail(refusal);
  };
  let stream, isOpen;
  const port = {
    getInfo: () => ({}),
    setSignals: ({ requestToSend }) => (requestToSend ? step("reset") : Promise.resolve()),
    async open({ baudRate }) {
      if (isOpen) await fail("InvalidStateError");
      await step(`open ${baudRate}`);
      isOpen = true;
      port.readable = new ReadableStream({
        start: (controller) => (stream = controller),
        cancel: () => (stream = undefined),
      });
      port.writable = new WritableStream({ write: (bytes) => window.toDevice(toText(bytes)) });
    },
    async close() {
      if (port.readable?.locked || port.writable?.locked) throw new TypeError("A stream is locked");
      isOpen = stream = port.readable = port.writable = null;
    },
  };

  let isWriting;
  const fromBoard = Object.assign(new EventTarget(), { startNotifications: async () => {} });
  const toBoard = {
    async writeValue(bytes) {
      if (isWriting || bytes.length > 128 || !device.gatt.connected) await fail("NetworkError");
      isWriting = true;
      await window.toDevice(toText(bytes));
      isWriting = false;
    },
  };
  const service = {
    getCharacteristic: async (id) => ({ "6e400002": toBoard, "6e400003": fromBoard })[id.slice(0, 8)],
  };
  const gatt = {
    connect: () => step("connect").then(() => Object.assign(gatt, { connected: true })),
    getPrimaryService: async () => service,
    disconnect: () => (gatt.connected = false),
  };
  const device = Object.assign(new EventTarget(), { name: "<i>Bangle.js 1a2b", gatt });

  window.fromDevice = (text) => {
    const bytes = Uint8Array.from(text, (char) => char.charCodeAt(0));
    stream?.enqueue(bytes);
    for (let at = 0; gatt.connected && at < bytes.length; at += 128) {
      fromBoard.value = new DataView(bytes.slice(at, at + 128).buffer);
      fromBoard.dispatchEvent(new Event("characteristicvaluechanged"));
    }
  };
  window.loseDevice = () => {
    stream?.error(new DOMException("The device has been lost.", "NetworkError"));
    stream = port.readable = port.writable = null;
    gatt.connected = false;
    device.dispatchEvent(new Event("gattserverdisconnected"));
  };
  const choose = (chosen) => async () => {
    if (!navigator.userActivation.isActive) await fail("SecurityError");
    await step("choose");
    return chosen;
  };
  Object.defineProperty(navigator, "serial", { value: { requestPort: choose(port) }, configurable: true });
  Object.defineProperty(navigator, "bluetooth", {
    value: { requestDevice: choose(device) },
    configurable: true,
  });
}

/**
 * The installer, with a board chosen by its title. `desk.device` is what is plugged in, `desk.refusals` names the
 * error with which a step fails, and `desk.steps` lists those that were asked for. `desk.onReset` is told of the reset line.
 */
export async function openInstaller(site, title, device, { script, ...options } = {}) {
  const desk = { refusals: {}, steps: [] };
  async function prepare(tab) {
    await tab.exposeFunction("toDevice", (text) => desk.device.write(text));
    await tab.exposeFunction("refusalOf", (step) => {
      desk.steps.push(step);
      if (step === "reset") desk.onReset?.();
      return desk.refusals[step];
    });
    await tab.addInitScript(install);
    if (script) await tab.addInitScript(script);
  }
  const page = await visit(site.address, { prepare, ...options });
  const tell = (call, value) => page.evaluate(call, value).catch(() => {});
  desk.plugIn = (next) => {
    desk.device = Object.assign(next, { isOn: true });
    next.removeAllListeners("received").removeAllListeners("lost");
    next.on("received", (text) => tell((heard) => window.fromDevice(heard), text));
    next.on("lost", () => tell(() => window.loseDevice()));
  };
  desk.plugIn(device);
  await page.getByRole("button", { name: /^Install/ }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("radio", { name: title }).first().check();

  const click = (name) => dialog.getByRole("button", { name, exact: true }).click();
  /** What the task that is under way ends by saying. `asked` gathers the plans that it was told to go ahead with. */
  const asked = [];
  async function outcome() {
    const goAhead = dialog.getByRole("button", { name: "Go ahead" });
    await goAhead.or(page.locator("#install-close:enabled")).waitFor({ timeout: 170_000 });
    if (!(await goAhead.isVisible()))
      return (await page.locator("#install-status, #install-failure").allTextContents()).join("");
    asked.push(await question());
    await goAhead.click();
    return outcome();
  }
  const question = () => page.locator("#install-question:visible legend").textContent({ timeout: 170_000 });
  return { page, dialog, desk, click, outcome, asked, question, press: (name) => click(name).then(outcome) };
}
