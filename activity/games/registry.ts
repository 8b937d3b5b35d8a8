import type { ComponentType } from "preact";
import type { Game } from "../../shared/games/contract.ts";
import type { GameId } from "../../shared/games/offers.ts";
import { ArcadePicture, ArcadePortrait } from "./arcade/picture.tsx";
import { ChasePicture } from "./chase/picture.tsx";
import { ChasePortrait } from "./chase/portrait.tsx";
import { CrestsPicture, CrestsPortrait } from "./crests/picture.tsx";
import { MazePicture } from "./maze/picture.tsx";
import { MazePortrait } from "./maze/portrait.tsx";
import { SnakePicture, SnakePortrait } from "./snake/picture.tsx";
import type { GameView, Lesson, PortraitProps, Workshop } from "./view.ts";

interface GameViewEntry {
  loadRules(): Promise<Game>;
  /** Fetches the view, and PixiJS with it. */
  load(): Promise<GameView>;
  /** An illustration for the lobby, of 64 by 48 pixels of art. */
  readonly Picture: ComponentType;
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
    loadRules: async () => (await import("../../shared/games/maze/index.ts")).maze,
    load: async () => (await import("./maze/view.tsx")).MazeView as GameView,
    Picture: MazePicture,
    Portrait: MazePortrait,
  },
  snake: {
    loadRules: async () => (await import("../../shared/games/snake/index.ts")).snake,
    load: async () => (await import("./snake/view.tsx")).SnakeView as GameView,
    Picture: SnakePicture,
    Portrait: SnakePortrait,
  },
  chase: {
    loadRules: async () => (await import("../../shared/games/chase/index.ts")).chase,
    load: async () => (await import("./chase/view.tsx")).ChaseView as GameView,
    Picture: ChasePicture,
    Portrait: ChasePortrait,
  },
  crests: {
    loadRules: async () => (await import("../../shared/games/crests/index.ts")).crests,
    load: async () => (await import("./crests/view.tsx")).CrestsView as GameView,
    Picture: CrestsPicture,
    Portrait: CrestsPortrait,
    showsResult: true,
    loadLesson: async () => (await import("./crests/lesson.tsx")).Lesson,
  },
  arcade: {
    loadRules: async () => (await import("../../shared/games/arcade/index.ts")).arcade,
    load: async () => (await import("./arcade/view.tsx")).ArcadeView as GameView,
    Picture: ArcadePicture,
    Portrait: ArcadePortrait,
    hasLibrary: true,
    loadWorkshop: async () => (await import("./arcade/workshop/workshop.tsx")).Workshop,
  },
};
