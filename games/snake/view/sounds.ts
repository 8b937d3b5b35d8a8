// The parameters of zzfx effects.

const NOISE = 4;

/** Noise with its low notes filtered out. With a `flutter`, in seconds, the tongue can be heard in it. */
function hiss(seconds: number, cutoffHz: number, flutter = 0): number[] {
  const [attack, sustain, release] = [seconds / 4, seconds / 4, seconds / 2];
  return [
    0.22,
    0,
    900,
    attack,
    sustain,
    release,
    NOISE,
    1,
    0,
    0,
    0,
    0,
    flutter,
    0,
    0,
    0,
    0,
    1,
    0,
    0.35,
    cutoffHz,
  ];
}

/** A note that sinks, and then jumps as the apple goes down. */
function gulp(hertz: number, slide: number, jumpHz: number): number[] {
  return [0.9, 0, hertz, 0.01, 0.07, 0.08, 0, 1.4, slide, 0, jumpHz, 0.06];
}

export const HISSES = [hiss(0.35, 2600), hiss(0.6, 2000, 0.07), hiss(0.25, 3400), hiss(0.8, 2900, 0.12)];
export const GULPS = [gulp(330, -4, 260), gulp(280, -3, 330), gulp(390, -5, 200), gulp(240, -2, 420)];
/** Somebody else's apple. */
export const NIBBLE = [0.25, 0, 520, 0.005, 0.02, 0.04, 0, 1.4, -6];
export const THUD = [1, 0, 110, 0.005, 0.05, 0.3, 1, 2, -0.4, 0, 0, 0, 0, 0.8];
export const LAMENT = { notes: [7, 3, 0, -5], noteSeconds: 0.11, volume: 0.7 };
