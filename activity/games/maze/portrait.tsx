import type { JSX } from "preact";
import { KnightPortrait } from "../../art/knight-portrait.tsx";
import type { PortraitProps } from "../view.ts";

export function MazePortrait({ seat, scale, cheers }: PortraitProps): JSX.Element {
  return <KnightPortrait seat={seat} scale={scale} pose={cheers ? "cheer" : "idle-down"} />;
}
