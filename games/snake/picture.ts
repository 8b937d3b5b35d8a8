import {
  apple,
  blank,
  cropped,
  cyclic,
  outlined,
  parseGrid,
  sparks,
  stamp,
  stand,
  TILE,
} from "moulin/game/art";
import { type Finish, lastState, rasterOf } from "moulin/game/picture";
import { angleOf, headPosition, paintSnake } from "./art/head.ts";
import { BORDER, GROVE, paintOrchard } from "./art/orchard.ts";
import { rearing } from "./art/rearing.ts";
import { coilsOf, trailAt } from "./art/trail.ts";
import type { SnakeState } from "./rules/rules.ts";
import { isAlive } from "./rules/snake.ts";
import { pointOf, type SnakeWorld } from "./rules/world.ts";

/** The last round's board, where each snake lies as it stopped. */
export const picture: Finish<SnakeWorld, SnakeState> = {
  portrait: (seat, cheers) => rearing(seat, cheers ? "hissing" : "calm"),
  scene(run) {
    const state = lastState(run);
    const { world } = run;
    const width = world.side * TILE;
    const orchard = paintOrchard(world);
    const fruit = outlined(parseGrid(apple));
    for (const { x, y } of state.apples.map((cell) => pointOf(world, cell)))
      stand(orchard, fruit, GROVE + (x + 0.5) * TILE, GROVE + (y + 1) * TILE - 1);

    const board = blank(width, width);
    const spark = outlined(parseGrid(cyclic(sparks, 0)));
    // The living may have passed over where the others crashed.
    const snakes = [...state.snakes.entries()].sort(
      ([, a], [, b]) => Number(isAlive(a)) - Number(isAlive(b)),
    );
    for (const [seat, snake] of snakes) {
      const coils = coilsOf(trailAt(world, state, snake, 0), seat, snake.meals);
      const face = isAlive(snake) ? "hissing" : "dazed";
      paintSnake(board, world, coils, { face, angle: angleOf(snake.heading), outline: "k" });
      const { x, y } = headPosition(world, coils);
      for (const [dx, dy] of isAlive(snake)
        ? []
        : ([
            [-5, -4],
            [6, -8],
            [15, -3],
          ] as const))
        stamp(board, spark, Math.round(x * TILE) + dx, Math.round(y * TILE) + dy);
    }
    stamp(orchard, board, GROVE, GROVE);
    return {
      span: width + 2 * BORDER,
      paint(side) {
        const edge = GROVE - ((side - width) >> 1);
        return rasterOf(cropped(orchard, { x: edge, y: edge, width: side, height: side }));
      },
    };
  },
};
