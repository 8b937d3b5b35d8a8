import { arcadeFinish } from "../../../games/arcade/picture.ts";
import { chaseFinish } from "../../../games/chase/picture.ts";
import { crestsFinish } from "../../../games/crests/picture.ts";
import { mazeFinish } from "../../../games/maze/picture.ts";
import { snakeFinish } from "../../../games/snake/picture.ts";
import type { GameId } from "../../../shared/games/registry.ts";
import type { Finish } from "../finish.ts";

export const finishes: Readonly<Record<GameId, Finish>> = {
  maze: mazeFinish,
  snake: snakeFinish,
  chase: chaseFinish,
  crests: crestsFinish,
  arcade: arcadeFinish,
};
