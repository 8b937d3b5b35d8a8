import type { Costume } from "../art/costumes.ts";
import { field, tinted } from "../art/tint.ts";

/** Shows a costume's frames side by side: in `colour` (`#rrggbb`), or else as they were drawn. */
export function showTinted(canvas: HTMLCanvasElement, { frames, dye }: Costume, colour?: string): void {
  const { width = 1, height = 1 } = frames[0] ?? {};
  canvas.width = width * frames.length;
  canvas.height = height;
  for (const [index, frame] of frames.entries()) {
    const image = new ImageData(tinted(frame, dye, colour), width, height);
    canvas.getContext("2d")?.putImageData(image, index * width, 0);
  }
}

export function paintField(width: number, height: number, colour: string): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(field(width, height, colour), width, height), 0, 0);
  return canvas;
}
