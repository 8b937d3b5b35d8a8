import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { PixelImage } from "../../../activity/art/pixel-image.tsx";
import type { PortraitProps } from "../../../activity/game/view.ts";
import { mouseFrames } from "../../../assets/paint/mouse.ts";
import { spookFrame } from "../../../assets/paint/spook.ts";
import { Direction } from "../../../shared/games/grid.ts";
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
