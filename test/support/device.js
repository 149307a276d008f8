// Import this before a module of src/: it stands in for what the build tells *.const.ts files.
import { baseSettings } from "../../toolchain/compiler/settings.ts";
import { loadProfile } from "../../toolchain/compiler/load-profile.ts";

globalThis.BUILD = baseSettings(loadProfile("esp32-ili9341"));
