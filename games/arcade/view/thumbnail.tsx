import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { costumeOf, type SpriteName } from "../art/costumes.ts";
import { showTinted } from "./tint.ts";

interface ThumbnailProps {
  /** Without it, the plain square. */
  readonly sprite?: SpriteName | undefined;
  /** `#rrggbb`. Without it, the sprite's own colours. */
  readonly color?: string | undefined;
  /** The side of its box, in CSS pixels. */
  readonly size?: number;
}

/** A still picture of an actor. It is decorative, and needs no PixiJS. */
export function SpriteThumbnail({ sprite, color, size = 36 }: ThumbnailProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const costume = costumeOf(sprite);
    if (canvas.current) showTinted(canvas.current, { ...costume, frames: costume.frames.slice(0, 1) }, color);
  }, [sprite, color]);
  const style = {
    width: `${size}px`,
    height: `${size}px`,
    flex: "none",
    objectFit: "contain",
    imageRendering: "pixelated",
  };
  return <canvas ref={canvas} style={style} />;
}
