import { type Bitmap, cyclic, type Ink, inkAt, outlinedGrid, paint, parseGrid, stamp } from "moulin/game/art";
import { PITCH } from "./geometry.ts";
import { charges, tinctures } from "./grids.ts";

const HEIGHT = 32;

/** How far inside a cell's hexagon a point lies, given from the cell's centre. */
export function depthInHex(x: number, y: number): number {
  return Math.min(PITCH.x / 2 - Math.abs(x), (HEIGHT / 2 - Math.abs(y) - (Math.abs(x) * 4) / 7) * 0.87);
}

/** The brush is given a pixel's depth, whether its edge faces the light, and its position. */
function hexagon(brush: (depth: number, isLit: boolean, x: number, y: number) => Ink | undefined): Bitmap {
  return paint(PITCH.x, HEIGHT, (x, y) => {
    const [dx, dy] = [x + 0.5 - PITCH.x / 2, y + 0.5 - HEIGHT / 2];
    const depth = depthInHex(dx, dy);
    return depth < 0 ? undefined : brush(depth, dy < -7 || (dx < 0 && dy < 7), x, y);
  });
}

export function stampCentred(target: Bitmap, source: Bitmap): Bitmap {
  stamp(target, source, (target.width - source.width) >> 1, (target.height - source.height) >> 1);
  return target;
}

export function chargeOf(symbol: number): Bitmap {
  return outlinedGrid(cyclic(Object.values(charges), symbol));
}

/** A tile with nothing on it yet. */
export function fieldOf(colour: number): Bitmap {
  const { field, lit, shade, hatching } = cyclic(tinctures, colour);
  const lines = parseGrid(hatching);
  return hexagon((depth, isLit, x, y) => {
    if (depth < 1) return "k";
    if (depth < 2) return isLit ? lit : shade;
    return (depth >= 3 && inkAt(lines, x % lines.width, y % lines.height)) || field;
  });
}

export function tileOf(colour: number, symbol: number): Bitmap {
  return stampCentred(fieldOf(colour), chargeOf(symbol));
}

/** A hole under an iron grate, so that nobody takes it for a dark stone. */
export function blackCell(): Bitmap {
  return hexagon((depth, isLit, x, y) => {
    if (depth < 1) return "k";
    if (depth < 3) return isLit && depth < 2 ? "3" : "2";
    const [across, down] = [(x + 5) % 6, (y + 3) % 6];
    if (across === 0 || down === 0) return "2";
    return across === 1 || down === 1 ? "1" : "k";
  });
}

/** The bare wood under a stone. Once a tile no longer matters, it is out of the way. */
export function socket(): Bitmap {
  return hexagon((depth, isLit) => {
    if (depth < 1) return "B";
    return depth < 2 && isLit ? "b" : "t";
  });
}

export function hexOutline(ink: Ink, thickness: number): Bitmap {
  return hexagon((depth) => (depth < thickness ? ink : depth < thickness + 1 ? "k" : undefined));
}

export function hexFill(ink: Ink): Bitmap {
  return hexagon(() => ink);
}
