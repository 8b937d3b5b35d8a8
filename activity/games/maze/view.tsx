import type { JSX } from "preact";
import type { GameViewProps } from "../view.ts";
import { MazePicture } from "./picture.tsx";

export function MazeView(_: GameViewProps): JSX.Element {
  return <MazePicture />;
}
