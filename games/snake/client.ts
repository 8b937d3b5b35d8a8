import type { GameClient, GameView } from "moulin/game/ui";
import { SnakeCover, SnakePortrait } from "./view/cover.tsx";

export const client: GameClient = {
  loadView: async () => (await import("./view/view.tsx")).SnakeView as GameView,
  Cover: SnakeCover,
  Portrait: SnakePortrait,
};
