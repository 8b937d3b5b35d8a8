import type { GameClient } from "moulin/game/ui";
import { ChaseCover } from "./view/cover.tsx";
import { ChasePortrait } from "./view/portrait.tsx";

export const client: GameClient = {
  loadView: async () => (await import("./view/view.tsx")).ChaseView,
  Cover: ChaseCover,
  Portrait: ChasePortrait,
};
