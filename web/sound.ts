import { byId } from "./dom.ts";
import { recall, remember } from "./store.ts";

const VOLUME = 0.04;
/** Long enough to take the click out of a note's edges. */
const FADE_SECONDS = 0.003;

const toggle = byId<HTMLButtonElement>("sound");
let piezo: { wave: OscillatorNode; volume: GainNode } | undefined;

function makePiezo(): NonNullable<typeof piezo> {
  const context = new AudioContext();
  const wave = new OscillatorNode(context, { type: "square" });
  const volume = new GainNode(context, { gain: 0 });
  wave.connect(volume).connect(context.destination);
  wave.start();
  return { wave, volume };
}

/** 0 is silence. */
export function playTone(hertz: number): void {
  const sounds = hertz > 0 && toggle.ariaPressed === "true" && !document.hidden;
  if (sounds) wakeSound();
  if (!piezo) return;
  const { context } = piezo.wave;
  if (sounds) piezo.wave.frequency.value = hertz;
  piezo.volume.gain.setTargetAtTime(sounds ? VOLUME : 0, context.currentTime, FADE_SECONDS);
}

/** A browser holds sound back until a press. Safari wants it started within one, and a tone comes from a timer. */
function wakeSound(): void {
  if (!toggle.disabled && toggle.ariaPressed === "true")
    void ((piezo ??= makePiezo()).wave.context as AudioContext).resume();
}

export function listenToSoundToggle(): void {
  for (const type of ["keydown", "pointerup"]) addEventListener(type, wakeSound);
  toggle.ariaPressed = String(recall("sound") !== "false");
  toggle.onclick = () => {
    toggle.ariaPressed = String(toggle.ariaPressed !== "true");
    remember("sound", toggle.ariaPressed);
    playTone(0);
  };
}
