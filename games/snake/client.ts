import type { GameClient } from "moulin/game/ui";
import { SnakeCover, SnakePortrait } from "./view/cover.tsx";

export const client: GameClient = {
  loadView: async () => (await import("./view/view.tsx")).SnakeView,
  Cover: SnakeCover,
  Portrait: SnakePortrait,
};
