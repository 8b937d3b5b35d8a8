import type { GameId } from "../../../shared/games/registry.ts";
import type { Finish } from "../finish.ts";
import { arcadeFinish } from "./arcade.ts";
import { chaseFinish } from "./chase.ts";
import { crestsFinish } from "./crests.ts";
import { mazeFinish } from "./maze.ts";
import { snakeFinish } from "./snake.ts";

export const finishes: Readonly<Record<GameId, Finish>> = {
  maze: mazeFinish,
  snake: snakeFinish,
  chase: chaseFinish,
  crests: crestsFinish,
  arcade: arcadeFinish,
};
