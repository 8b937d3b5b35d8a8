import { Direction } from "moulin/game";
import { mouseFrames, spookFrame } from "moulin/game/art";
import { PixelImage, type PortraitProps } from "moulin/game/ui";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { personalityOf } from "../rules/targets.ts";

export function ChasePortrait({ seat, scale, cheers }: Omit<PortraitProps, "options">): JSX.Element {
  const frames = useMemo(() => mouseFrames(seat, cheers ? "cheer" : "idle-down"), [seat, cheers]);
  return <PixelImage frames={frames} scale={scale} frameMs={(cheers ? 220 : 560) + seat * 15} />;
}

export function SpookPortrait({
  ghost,
  scale,
}: {
  readonly ghost: number;
  readonly scale: number;
}): JSX.Element {
  const frames = useMemo(
    () => [Direction.left, Direction.right].map((heading) => spookFrame(personalityOf(ghost), heading)),
    [ghost],
  );
  return <PixelImage frames={frames} scale={scale} frameMs={900} />;
}
