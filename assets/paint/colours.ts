import { CYCLE_FRAMES, cycles } from "../art/cycles.ts";
import { type Colour, palette, SHADOW } from "../art/palette.ts";
import type { Bitmap, Ink } from "./bitmap.ts";

type Cycle = keyof typeof cycles;

/** Cycling inks take the character codes from here up, one for each phase of each cycle. */
const FIRST_CYCLE_CODE = 128;
const SHADOW_ALPHA = 0x50;
const cycleNames = Object.keys(cycles) as Cycle[];

/** An ink that runs through a cycle, `delay` frames late. */
export function cycling(cycle: Cycle, delay: number): Ink {
  const phase = ((Math.floor(delay) % CYCLE_FRAMES) + CYCLE_FRAMES) % CYCLE_FRAMES;
  return String.fromCharCode(FIRST_CYCLE_CODE + cycleNames.indexOf(cycle) * CYCLE_FRAMES + phase);
}

export function isAnimated(bitmap: Bitmap): boolean {
  return bitmap.pixels.some((code) => code >= FIRST_CYCLE_CODE);
}

/** For each character code, its four bytes of RGBA as one word. Signed, since V8 allocates a number above 2 ** 30. */
function colourTable(frame: number): Int32Array {
  const bytes = new Uint8Array(256 * 4);
  const define = (ink: Ink, colour: Colour, alpha = 0xff): void => {
    const rgb = Number.parseInt(palette[colour].slice(1), 16);
    bytes.set([rgb >> 16, rgb >> 8, rgb, alpha], ink.charCodeAt(0) * 4);
  };
  for (const colour of Object.keys(palette) as Colour[]) define(colour, colour);
  define(SHADOW, "k", SHADOW_ALPHA);
  for (const name of cycleNames) {
    for (const [step, colour] of [...cycles[name]].entries()) {
      define(cycling(name, frame - step), colour as Colour);
    }
  }
  return new Int32Array(bytes.buffer);
}

const tables = Array.from({ length: CYCLE_FRAMES }, (_, frame) => colourTable(frame));

/** A bitmap that is painted on every frame brings its own `words` to fill. */
export function toRgba(
  { pixels }: Bitmap,
  frame = 0,
  words = new Uint32Array(pixels.length),
): Uint8ClampedArray<ArrayBuffer> {
  const table = tables[frame % CYCLE_FRAMES];
  for (let index = 0; index < pixels.length; index++) words[index] = table?.[pixels[index] ?? 0] ?? 0;
  return new Uint8ClampedArray(words.buffer);
}
