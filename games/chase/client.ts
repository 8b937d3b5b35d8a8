import type { GameClient, GameView } from "moulin/game/ui";
import { ChaseCover } from "./view/cover.tsx";
import { ChasePortrait } from "./view/portrait.tsx";

export const client: GameClient = {
  loadView: async () => (await import("./view/view.tsx")).ChaseView as GameView,
  Cover: ChaseCover,
  Portrait: ChasePortrait,
};
