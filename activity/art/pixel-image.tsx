import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Bitmap } from "../../assets/paint/bitmap.ts";
import type { Point } from "../../shared/games/grid.ts";
import { showOnCanvas } from "./canvas.ts";
import "./art.css";

interface PixelImageProps {
  /** All of one size. Keep the array between renders, or it is painted again. */
  readonly frames: readonly Bitmap[];
  /** CSS pixels for one pixel of art. */
  readonly scale: number;
  readonly frameMs?: number;
  /** Places the image's corner in its positioned parent, in pixels of art. */
  readonly at?: Point;
}

/** The nearest scale at which a pixel of art covers a whole number of the screen's pixels. */
export function crispScale(scale: number): number {
  return Math.max(1, Math.round(scale * devicePixelRatio)) / devicePixelRatio;
}

/** Decorative pixel art. It is painted once, and CSS plays its frames. */
export function PixelImage({ frames, scale, frameMs = 200, at }: PixelImageProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) showOnCanvas(canvas.current, frames);
  }, [frames]);
  const px = (length = 0): string => `${length * crispScale(scale)}px`;
  const place = at && { position: "absolute", left: px(at.x), top: px(at.y) };
  const loop = `pixel-frames ${frames.length * frameMs}ms steps(${frames.length}) infinite`;
  return (
    <span
      class="pixel-image"
      aria-hidden="true"
      style={{ width: px(frames[0]?.width), height: px(frames[0]?.height), ...place }}
    >
      <canvas ref={canvas} style={{ animation: frames.length > 1 ? loop : "none" }} />
    </span>
  );
}
