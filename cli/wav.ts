import type { Sound } from "../sim/microphone.ts";
import { UserError } from "../toolchain/user-error.ts";

const SAMPLES_PER_SECOND = 44100;
const SAMPLE_BYTES = 2;
const HEADER_BYTES = 44;
const LOUDNESS = 8000;
const LONGEST_MINUTES = 30;

const samplesIn = (ms: number): number => Math.round((ms * SAMPLES_PER_SECOND) / 1000);

/** The piezo's square wave, as 16-bit mono PCM. */
export function encodeWav({ tones, ms }: Sound): Buffer {
  if (ms > LONGEST_MINUTES * 60_000)
    throw new UserError(`one sound file holds up to ${LONGEST_MINUTES} minutes. Write one more often.`);
  const wav = Buffer.alloc(HEADER_BYTES + samplesIn(ms) * SAMPLE_BYTES);
  wav.write("RIFF....WAVEfmt ", 0);
  wav.writeUInt32LE(wav.length - 8, 4);
  // The format takes 16 bytes: PCM, one channel, the rates, and the size of a sample in bytes and in bits.
  wav.writeUInt32LE(16, 16);
  wav.writeUInt16LE(1, 20);
  wav.writeUInt16LE(1, 22);
  wav.writeUInt32LE(SAMPLES_PER_SECOND, 24);
  wav.writeUInt32LE(SAMPLES_PER_SECOND * SAMPLE_BYTES, 28);
  wav.writeUInt16LE(SAMPLE_BYTES, 32);
  wav.writeUInt16LE(SAMPLE_BYTES * 8, 34);
  wav.write("data", 36);
  wav.writeUInt32LE(wav.length - HEADER_BYTES, 40);
  for (const tone of tones) {
    const [first, end] = [samplesIn(tone.atMs), Math.min(samplesIn(tone.atMs + tone.ms), samplesIn(ms))];
    for (let sample = first; sample < end; sample++) {
      const isHigh = (((sample - first) * tone.hertz) / SAMPLES_PER_SECOND) % 1 < 0.5;
      wav.writeInt16LE(isHigh ? LOUDNESS : -LOUDNESS, HEADER_BYTES + sample * SAMPLE_BYTES);
    }
  }
  return wav;
}
