import type { GameClient } from "moulin/game/ui";
import { ArcadeCover, ArcadePortrait } from "./view/cover.tsx";

export const client: GameClient = {
  loadView: async () => (await import("./view/view.tsx")).ArcadeView,
  Cover: ArcadeCover,
  Portrait: ArcadePortrait,
  hasLibrary: true,
  loadWorkshop: async () => (await import("./workshop/workshop.tsx")).Workshop,
};
