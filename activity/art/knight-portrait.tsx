import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { knightFrames, type Pose } from "../../assets/paint/knight.ts";
import { PixelImage } from "./pixel-image.tsx";

interface KnightPortraitProps {
  readonly seat: number;
  /** The knight is 16 by 23 pixels, times this. */
  readonly scale?: number;
  readonly pose?: Pose;
}

export function KnightPortrait({ seat, scale = 2, pose = "idle-down" }: KnightPortraitProps): JSX.Element {
  const frames = useMemo(() => knightFrames(seat, pose), [seat, pose]);
  // Slightly different tempos keep a row of knights from breathing as one.
  const frameMs = (pose.startsWith("idle") ? 560 : 200) + (seat % 5) * 15;
  return <PixelImage frames={frames} scale={scale} frameMs={frameMs} />;
}
