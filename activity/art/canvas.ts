import type { Bitmap } from "../../assets/paint/bitmap.ts";
import { toRgba } from "../../assets/paint/colours.ts";

/** Makes the canvas show these frames side by side, starting its colour cycles at `firstFrame`. */
export function showOnCanvas(canvas: HTMLCanvasElement, frames: readonly Bitmap[], firstFrame = 0): void {
  const { width = 0, height = 0 } = frames[0] ?? {};
  // Setting a size, even the same one, throws the canvas's memory away.
  if (canvas.width !== width * frames.length) canvas.width = width * frames.length;
  if (canvas.height !== height) canvas.height = height;
  for (const [index, bitmap] of frames.entries()) {
    const image = new ImageData(toRgba(bitmap, firstFrame + index), width, height);
    canvas.getContext("2d")?.putImageData(image, index * width, 0);
  }
}
