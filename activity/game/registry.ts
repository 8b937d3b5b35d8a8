import type { ComponentType } from "preact";
import { ArcadeCover, ArcadePortrait } from "../../games/arcade/view/cover.tsx";
import { ChaseCover } from "../../games/chase/view/cover.tsx";
import { ChasePortrait } from "../../games/chase/view/portrait.tsx";
import { CrestsCover, CrestsPortrait } from "../../games/crests/view/cover.tsx";
import { MazeCover } from "../../games/maze/view/cover.tsx";
import { MazePortrait } from "../../games/maze/view/portrait.tsx";
import { SnakeCover, SnakePortrait } from "../../games/snake/view/cover.tsx";
import type { Game } from "../../shared/games/contract.ts";
import type { GameId } from "../../shared/games/offers.ts";
import type { GameView, Lesson, PortraitProps, Workshop } from "./view.ts";

interface GameViewEntry {
  loadRules(): Promise<Game>;
  /** Fetches the view, and PixiJS with it. */
  load(): Promise<GameView>;
  /** An illustration for the lobby, of 64 by 48 pixels of art. */
  readonly Cover: ComponentType;
  readonly Portrait: ComponentType<PortraitProps>;
  /** The view tells the result itself, and stays in use after it. Its `buttons` then lead on to the next match. */
  readonly showsResult?: true;
  /** Fetches a lesson, which the lobby offers. */
  loadLesson?(): Promise<Lesson>;
  /** Its files can be published, and the lobby offers the server's library of them. */
  readonly hasLibrary?: true;
  /** Fetches an editor for the game's files, which the lobby offers to everyone. */
  loadWorkshop?(): Promise<Workshop>;
}

export const gameViews: Record<GameId, GameViewEntry> = {
  maze: {
    loadRules: async () => (await import("../../games/maze/rules/index.ts")).maze,
    load: async () => (await import("../../games/maze/view/view.tsx")).MazeView as GameView,
    Cover: MazeCover,
    Portrait: MazePortrait,
  },
  snake: {
    loadRules: async () => (await import("../../games/snake/rules/index.ts")).snake,
    load: async () => (await import("../../games/snake/view/view.tsx")).SnakeView as GameView,
    Cover: SnakeCover,
    Portrait: SnakePortrait,
  },
  chase: {
    loadRules: async () => (await import("../../games/chase/rules/index.ts")).chase,
    load: async () => (await import("../../games/chase/view/view.tsx")).ChaseView as GameView,
    Cover: ChaseCover,
    Portrait: ChasePortrait,
  },
  crests: {
    loadRules: async () => (await import("../../games/crests/rules/index.ts")).crests,
    load: async () => (await import("../../games/crests/view/view.tsx")).CrestsView as GameView,
    Cover: CrestsCover,
    Portrait: CrestsPortrait,
    showsResult: true,
    loadLesson: async () => (await import("../../games/crests/view/lesson.tsx")).Lesson,
  },
  arcade: {
    loadRules: async () => (await import("../../games/arcade/rules/index.ts")).arcade,
    load: async () => (await import("../../games/arcade/view/view.tsx")).ArcadeView as GameView,
    Cover: ArcadeCover,
    Portrait: ArcadePortrait,
    hasLibrary: true,
    loadWorkshop: async () => (await import("../../games/arcade/workshop/workshop.tsx")).Workshop,
  },
};
