import { CHIPS } from "../../../firmware/boards/chips.ts";
import { DISPLAYS } from "../../../firmware/boards/displays.ts";
import { BUTTON_NAMES, type PinRole, type Profile } from "../../../firmware/boards/profile.ts";

export interface Part {
  name: string;
  wires: [terminal: string, pin: string][];
}

/** As printed on the usual modules. */
const DISPLAY_TERMINALS: Partial<Record<PinRole, string>> = {
  cs: "CS",
  rst: "RESET",
  dc: "DC",
  mosi: "SDI (MOSI)",
  sck: "SCK",
  backlight: "LED",
  scl: "SCL",
  sda: "SDA",
};
const TOUCH_TERMINALS: Partial<Record<PinRole, string>> = {
  touchSck: "T_CLK",
  touchCs: "T_CS",
  touchMosi: "T_DIN",
  touchMiso: "T_DO",
  touchIrq: "T_IRQ",
};
const STICK_TERMINALS: Partial<Record<PinRole, string>> = { stickX: "VRx", stickY: "VRy" };
const OPTIONAL_BUTTONS = ["x", "y"];

/** Every wire of a profile, by the part that it goes to. */
export function partsOf({ display, bus, pins, chip, speaker }: Profile): Part[] {
  const wired = (terminals: Partial<Record<PinRole, string>>): Part["wires"] =>
    Object.entries(terminals).flatMap(([role, terminal]) => {
      const pin = pins[role as PinRole];
      return pin ? [[terminal, pin]] : [];
    });
  const tiedOff: Part["wires"] = [];
  for (const role of DISPLAYS[display].optionalPins) {
    if (!pins[role]) tiedOff.push([DISPLAY_TERMINALS[role] ?? role, role === "cs" ? "GND" : "3.3 V"]);
  }
  const buttons = wired(
    Object.fromEntries(
      BUTTON_NAMES.map((name) => [name, OPTIONAL_BUTTONS.includes(name) ? `${name} (optional)` : name]),
    ),
  );
  const resistors: Part["wires"] = BUTTON_NAMES.filter((name) =>
    CHIPS[chip].pins.inputOnly?.includes(pins[name] ?? ""),
  ).map((name) => [`${name}, through 10 kΩ`, "3.3 V"]);
  const parts: Part[] = [
    {
      name: `${display.toUpperCase()} display`,
      wires: bus ? [["VCC", "3.3 V"], ["GND", "GND"], ...wired(DISPLAY_TERMINALS), ...tiedOff] : [],
    },
    { name: "XPT2046 touch", wires: wired(TOUCH_TERMINALS) },
    {
      name: "Buttons",
      wires: bus && buttons.length ? [...buttons, ...resistors, ["other leg of each", "GND"]] : buttons,
    },
    {
      name: "Stick",
      wires: pins.stickX ? [["VCC", "3.3 V"], ["GND", "GND"], ...wired(STICK_TERMINALS)] : [],
    },
    {
      name: "Piezo (optional)",
      // A speaker has its own connector.
      wires:
        pins.piezo && pins.piezo !== speaker?.pin
          ? [
              ["+", pins.piezo],
              ["-", "GND"],
            ]
          : [],
    },
  ];
  return parts.filter(({ wires }) => wires.length);
}

/** Markdown, which also reads well as it is. */
export function wiringTable(profile: Profile): string {
  const rows = partsOf(profile).flatMap(({ name, wires }) =>
    wires.map((wire, index) => [index ? "" : name, ...wire]),
  );
  const table = [["Part", "Terminal", "Board pin"], ...rows];
  const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
  table.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  return table
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`)
    .join("\n");
}
