import { type Bitmap, hash, noise, palette, toRgba } from "moulin/game/art";

function channels(colour: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
}

/** A positive `light` mixes in the palette's white, and a negative one its ink, so shades lean as ours do. */
function lit(colour: string, light: number): number[] {
  const towards = channels(light > 0 ? palette.w : palette.k);
  return channels(colour).map((value, index) => value + ((towards[index] ?? 0) - value) * Math.abs(light));
}

const DYE_LIGHTS = [0.42, 0, -0.34, -0.66];

/** The RGBA of a costume's frame: in `colour` (`#rrggbb`), or else as it was drawn. */
export function tinted(frame: Bitmap, dye: string, colour?: string): Uint8ClampedArray<ArrayBuffer> {
  const shades = colour === undefined ? [] : DYE_LIGHTS.map((light) => lit(colour, light));
  const rgba = toRgba(frame);
  for (const [pixel, code] of frame.pixels.entries()) {
    const shade = shades[dye.indexOf(String.fromCharCode(code))];
    if (shade !== undefined) rgba.set(shade, pixel * 4);
  }
  return rgba;
}

/** The RGBA of soft patches and a few specks, faint enough that no actor is lost in them. */
export function field(width: number, height: number, colour: string): Uint8ClampedArray<ArrayBuffer> {
  const [base = [], patch = [], speck = [], rim = []] = [0, -0.06, 0.08, -0.2].map((light) => [
    ...lit(colour, light),
    255,
  ]);
  const rgba = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isPatch = noise(x / 26, y / 14) + ((x + y) & 1) * 0.05 > 0.58;
      const isSpeck = hash(x >> 1, y, 2) < 0.006;
      const ink = Math.min(x, y) < 2 ? rim : isSpeck ? speck : isPatch ? patch : base;
      rgba.set(ink, (y * width + x) * 4);
    }
  }
  return rgba;
}
