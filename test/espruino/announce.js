export default function announce() {
  if (process.env.ESPRUINO_BIN) return;
  console.warn(
    "The tests on the real interpreter did not run. Set ESPRUINO_BIN to a Linux build of Espruino.",
  );
}
