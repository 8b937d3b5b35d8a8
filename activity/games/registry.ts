import type { ComponentType } from "preact";
import type { GameId } from "../../shared/games/registry.ts";
import { MazePicture } from "./maze/picture.tsx";
import type { GameView } from "./view.ts";

interface GameViewEntry {
  /** Fetches the view, and PixiJS with it. */
  load(): Promise<GameView>;
  /** A small illustration for the lobby. */
  readonly Picture: ComponentType;
}

export const gameViews: Record<GameId, GameViewEntry> = {
  maze: { load: async () => (await import("./maze/view.tsx")).MazeView as GameView, Picture: MazePicture },
};
