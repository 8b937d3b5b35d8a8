import type { GameClient } from "moulin/game/ui";
import { MazeCover } from "./view/cover.tsx";

export const client: GameClient = {
  loadView: async () => (await import("./view/view.tsx")).MazeView,
  Cover: MazeCover,
};
