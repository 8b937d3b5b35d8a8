import type { JSX } from "preact";
import { KnightPortrait } from "../../../activity/art/knight-portrait.tsx";
import type { PortraitProps } from "../../../activity/game/view.ts";

export function MazePortrait({ seat, scale, cheers }: PortraitProps): JSX.Element {
  return <KnightPortrait seat={seat} scale={scale} pose={cheers ? "cheer" : "idle-down"} />;
}
