import type { GameClient } from "moulin/game/ui";
import { CrestsCover, CrestsPortrait } from "./view/cover.tsx";

export const client: GameClient = {
  loadView: async () => (await import("./view/view.tsx")).CrestsView,
  Cover: CrestsCover,
  Portrait: CrestsPortrait,
  showsResult: true,
  loadLesson: async () => (await import("./view/lesson.tsx")).Lesson,
};
