import { type Bitmap, cycling, hash, type Ink, noise, paint } from "moulin/game/art";

/** The open sea repeats after this many pixels. */
export const SEA_SIZE = 128;

/** How far each pixel of a wavelet dips below its crests. */
const WAVELET = [1, 1, 0, 0, 1, 1, 1, 0, 0, 1, 1];

/** A wavelet swells and fades at some spot in most patches of 16 by 8 pixels. */
function waveInk(x: number, y: number, isDeep: boolean): Ink {
  const row = (y % SEA_SIZE) >> 3;
  const shifted = (x + row * 7) % SEA_SIZE;
  const luck = hash(shifted >> 4, row);
  const along = (shifted & 15) - (Math.floor(luck * 97) % 5);
  const dip = WAVELET[along];
  if (luck > 0.6 || dip === undefined || (y & 7) !== dip + (Math.floor(luck * 991) % 6)) {
    return isDeep ? "D" : "d";
  }
  return cycling(isDeep ? (along < 2 || along > 8 ? "deepWaveTip" : "deepWave") : "wave", luck * 600);
}

export function openSea(): Bitmap {
  return paint(SEA_SIZE, SEA_SIZE, (x, y) => waveInk(x, y, true));
}

/** Past this many pixels from the grass, a coast is open sea. */
export const COAST_REACH = 52;

/** The beach, the surf and the shallows, at this many pixels from the edge of the grass. */
export function coastInk(distance: number, x: number, y: number): Ink {
  if (distance < 1.2) return "G";
  if (distance < 2.6) return "s";
  const offshore = distance - 8 - noise(x / 19, y / 19, 5) * 5;
  if (offshore < -2) return hash(x, y) < 0.035 ? "s" : "S";
  if (offshore < 0) return "s";
  if (offshore < 1.3) return "w";
  // Lines of foam roll in towards the beach, out of step along the coast.
  const roll = noise(x / 40, y / 40, 6) * 5 - offshore / 1.4;
  if (offshore < 6) return cycling("surf", roll);
  if (offshore < 11) return cycling("swell", roll);
  const depth = offshore + noise(x / 13, y / 9, 7) * 7 + ((x + y) & 1) * 1.5;
  return depth < 20 ? "a" : waveInk(x, y, depth > 38);
}
