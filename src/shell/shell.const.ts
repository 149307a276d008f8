// What the build tells the shell, and no game.
export const INTERFACE_VERSION = BUILD.shell?.interfaceVersion;
export const DEVICE_KEY = BUILD.shell?.deviceKey;
export const HARDWARE_CHECK = !!BUILD.shell?.hardwareCheck;
