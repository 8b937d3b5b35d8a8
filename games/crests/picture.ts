import type { Point } from "moulin/game";
import { cyclic, outlined } from "moulin/game/art";
import { type Finish, lastState, layCentred, rasterOf } from "moulin/game/picture";
import { BOARD } from "./art/geometry.ts";
import { drawPosition } from "./art/pieces.ts";
import { crestsSprites, type SpriteName } from "./art/sprites.ts";
import { stoneOf } from "./art/stones.ts";
import { CANDLES, FLAME_RISE, paintTable } from "./art/table.ts";
import type { CrestsState } from "./rules/state.ts";
import type { CrestsWorld } from "./rules/world.ts";

/** The board on its table, with the ribbon through the winning stones. */
export const picture: Finish<CrestsWorld, CrestsState> = {
  // The rim keeps a dark stone apart from the night behind it.
  portrait: (seat, cheers) => outlined(stoneOf(seat, 16), cheers ? "y" : "2"),
  scene(run) {
    const state = lastState(run);
    const { world } = run;
    return {
      span: BOARD.width,
      paint(side) {
        const half = side >> 1;
        const picture = rasterOf(paintTable({ x: -half, y: -half, width: side, height: side }));
        const sprites = crestsSprites(world.layout);
        const draw = (name: SpriteName, frame: number, { x, y }: Point, alpha = 1): void =>
          layCentred(picture, cyclic(sprites[name], frame), { x: x + half, y: y + half }, alpha);
        draw("board", 0, { x: BOARD.x + BOARD.width / 2, y: BOARD.y + BOARD.height / 2 });
        for (const { x, y } of CANDLES) {
          draw("glow", 0, { x, y: y - FLAME_RISE }, 0.13);
          draw("flame", 0, { x, y: y - FLAME_RISE });
        }
        const look = { world, state, mayPlay: false, selected: null, cursor: null, badges: new Map() };
        drawPosition({ draw }, look, { sinceMoveMs: Number.POSITIVE_INFINITY, idleMs: 0 });
        return picture;
      },
    };
  },
};
