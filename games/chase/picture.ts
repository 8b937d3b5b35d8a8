import { hasBit, type Point } from "moulin/game";
import { cropped, cyclic, mouseFrames, TILE } from "moulin/game/art";
import { type Finish, lastState, layCentred, type Raster, rasterOf } from "moulin/game/picture";
import { levelPainter } from "./art/level.ts";
import { chaseSprites, type SpriteName } from "./art/sprites.ts";
import { things } from "./art/things.ts";
import { type Board, pointOf } from "./rules/board.ts";
import { ghostPosition, isFrightened, positionOf } from "./rules/display.ts";
import type { ChaseState } from "./rules/state.ts";
import { personalityOf } from "./rules/targets.ts";
import { type ChaseWorld, levelOf } from "./rules/world.ts";

const GLOW_ALPHA = 0.2;
/** A spook floats this far over its catch, or it would hide it. */
const LEAP = 12;

/** Along one axis, where the picture begins: around the whole level if that fits, and else around `focus`. */
function edgeOf(tiles: number, focus: number, side: number): number {
  const spare = tiles * TILE - side;
  return Math.round(spare <= 0 ? spare / 2 : Math.max(0, Math.min(spare, focus * TILE - side / 2)));
}

function drawPieces(picture: Raster, board: Board, state: ChaseState, corner: Point): void {
  const sprites = chaseSprites(state.players.length);
  const centreOf = ({ x, y }: Point, rise = 0): Point => ({
    x: (x + 0.5) * TILE - corner.x,
    y: (y + 0.5) * TILE - corner.y - rise,
  });
  const draw = (name: SpriteName, place: Point, rise = 0, alpha = 1): void =>
    layCentred(picture, cyclic(sprites[name] ?? [], 0), centreOf(place, rise), alpha);

  for (let tile = 0; tile < board.columns * board.rows; tile++) {
    const place = pointOf(board, tile);
    if (hasBit(state.food, tile)) layCentred(picture, cyclic(things.grain, 0), centreOf(place));
    if (!hasBit(state.lanterns, tile)) continue;
    draw("glow", place, 0, GLOW_ALPHA);
    draw("lantern", place, 1);
  }
  const fallen = state.mice.filter(({ caught }) => caught).map((mouse) => positionOf(board, mouse));
  for (const [index, ghost] of state.ghosts.entries()) {
    const place = ghostPosition(board, ghost);
    const hasCaught = fallen.some(({ x, y }) => Math.hypot(x - place.x, y - place.y) < 0.8);
    const usual = isFrightened(state, ghost)
      ? "frightened"
      : (`${personalityOf(index)}:${ghost.facing}` as const);
    draw("shadow", place, -6);
    draw(ghost.mood === "banished" ? "puff" : usual, place, hasCaught ? LEAP : 3);
  }
  for (const mouse of state.mice) {
    const place = positionOf(board, mouse);
    const pose = state.outcome === "lost" ? "idle-down" : "cheer";
    draw("halo", place, -4);
    draw(`${mouse.caught ? "caught" : pose}:${mouse.seat}`, place, 3);
  }
}

/** The last level, with what is left in it. */
export const picture: Finish<ChaseWorld, ChaseState> = {
  portrait: (seat, cheers) => cyclic(mouseFrames(seat, cheers ? "cheer" : "idle-down"), 0),
  scene(run) {
    const state = lastState(run);
    const level = levelOf(run.world, state);
    return {
      span: Math.max(level.columns, level.rows) * TILE,
      paint(side) {
        const focus = positionOf(level, cyclic(state.mice, 0));
        const corner = { x: edgeOf(level.columns, focus.x, side), y: edgeOf(level.rows, focus.y, side) };
        const [x, y] = [Math.floor(corner.x / TILE) * TILE, Math.floor(corner.y / TILE) * TILE];
        const whole = (Math.ceil(side / TILE) + 1) * TILE;
        const room = levelPainter(level)({ x, y, width: whole, height: whole });
        const picture = rasterOf(
          cropped(room, { x: corner.x - x, y: corner.y - y, width: side, height: side }),
        );
        drawPieces(picture, level, state, corner);
        return picture;
      },
    };
  },
};
