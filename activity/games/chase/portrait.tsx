import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { mouseFrames } from "../../../assets/paint/chase/mouse.ts";
import { spookFrame } from "../../../assets/paint/chase/spook.ts";
import { personalityOf } from "../../../shared/games/chase/targets.ts";
import { Direction } from "../../../shared/games/grid.ts";
import { PixelImage } from "../../art/pixel-image.tsx";
import type { PortraitProps } from "../view.ts";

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
