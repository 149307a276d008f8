// Import this before a module of src/: it stands in for what the build tells *.const.ts files.
import { baseSettings } from "../../cli/build/settings.ts";
import { loadProfile } from "../../cli/profile/load.ts";

globalThis.BUILD = baseSettings(loadProfile("esp32-ili9341"));
