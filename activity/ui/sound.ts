import { signal } from "@preact/signals";
import { isHushed } from "../time-scale.ts";

type Synth = typeof import("zzfx").ZZFX;

export interface Tune {
  /** In semitones above middle C. */
  readonly notes: readonly number[];
  readonly noteSeconds: number;
  readonly volume: number;
}

const tunes = {
  click: { notes: [14], noteSeconds: 0.02, volume: 0.5 },
  join: { notes: [7, 12], noteSeconds: 0.08, volume: 0.7 },
  leave: { notes: [7, 0], noteSeconds: 0.08, volume: 0.6 },
  win: { notes: [0, 4, 7, 12, 7, 12, 16], noteSeconds: 0.1, volume: 0.9 },
  count: { notes: [7], noteSeconds: 0.1, volume: 0.7 },
  go: { notes: [19], noteSeconds: 0.25, volume: 0.8 },
  step: { notes: [-17], noteSeconds: 0.01, volume: 0.3 },
  ping: { notes: [24, 31], noteSeconds: 0.06, volume: 0.5 },
  arrive: { notes: [7, 11, 14], noteSeconds: 0.07, volume: 0.6 },
} satisfies Record<string, Tune>;

export type SoundName = keyof typeof tunes;
/** A game's own sound is a tune, or the parameters of a zzfx effect. Keep it in a constant: it is rendered once. */
export type Sound = SoundName | Tune | readonly number[];

const STORAGE_KEY = "moulin.muted";
const MIDDLE_C_HZ = 261.63;
const TRIANGLE_WAVE = 1;

function wasMuted(): boolean {
  try {
    return localStorage.getItem(STORAGE_KEY) === "true";
  } catch {
    return false;
  }
}

export const muted = signal(wasMuted());

export function toggleMuted(): void {
  muted.value = !muted.value;
  try {
    localStorage.setItem(STORAGE_KEY, String(muted.value));
  } catch {
    // A frame may be denied storage. The choice then lasts until the page closes.
  }
}

let synth: Synth | undefined;
const rendered = new Map<Sound, AudioBuffer>();

/** zzfx opens an AudioContext on import, which browsers allow only after a gesture. */
async function wake(): Promise<void> {
  try {
    synth ??= (await import("zzfx")).ZZFX;
    if (synth.audioContext.state !== "running") await synth.audioContext.resume();
  } catch {
    // The games are complete without sound.
  }
}

for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, { capture: true });

function renderTune(zzfx: Synth, { notes, noteSeconds, volume }: Tune): Float32Array {
  const voices = notes.map((note) => {
    const hertz = MIDDLE_C_HZ * 2 ** (note / 12);
    return zzfx.buildSamples(volume * 0.4, 0, hertz, 0.004, noteSeconds / 2, noteSeconds * 2, TRIANGLE_WAVE);
  });
  const gap = Math.round(noteSeconds * zzfx.sampleRate);
  const mix = new Float32Array(gap * (notes.length - 1) + (voices[0]?.length ?? 0));
  for (const [index, voice] of voices.entries()) {
    for (const [offset, sample] of voice.entries()) {
      mix[index * gap + offset] = (mix[index * gap + offset] ?? 0) + sample;
    }
  }
  return mix;
}

function render(zzfx: Synth, sound: Sound): ArrayLike<number> {
  if (typeof sound === "string") return renderTune(zzfx, tunes[sound]);
  return "notes" in sound ? renderTune(zzfx, sound) : zzfx.buildSamples(...sound);
}

/** zzfx's own player copies the samples and builds three nodes for every footstep. */
function bufferOf(zzfx: Synth, sound: Sound): AudioBuffer {
  const samples = render(zzfx, sound);
  const buffer = zzfx.audioContext.createBuffer(1, samples.length, zzfx.sampleRate);
  // As loud as through that player, whose panner shares the power between two speakers.
  const gain = zzfx.volume * Math.SQRT1_2;
  buffer.copyToChannel(
    new Float32Array(samples).map((sample) => sample * gain),
    0,
  );
  return buffer;
}

export function playSound(sound: Sound): void {
  if (muted.peek() || isHushed() || document.hidden || synth?.audioContext.state !== "running") return;
  const buffer = rendered.get(sound) ?? bufferOf(synth, sound);
  rendered.set(sound, buffer);
  const source = new AudioBufferSourceNode(synth.audioContext, { buffer });
  source.connect(synth.audioContext.destination);
  source.start();
}
