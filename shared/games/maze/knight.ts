import { type Bits, bitsOf, withBit } from "../bits.ts";
import { Direction, moved, opposite, type Point, sideways } from "../grid.ts";
import type { Steering } from "./input.ts";
import { cellIndex, isCell, isWalkable } from "./terrain.ts";
import type { MazeWorld } from "./world.ts";

export const TICKS_PER_STEP = 3;

/** `x` and `y` are the tile that the knight stands on, or is stepping onto. */
export interface Knight extends Point, Steering {
  /** The ticks until the step ends; 0 on a tile. */
  readonly stepTicks: number;
  readonly facing: Direction;
  /** A press not yet acted on, so that a tap shorter than a step still counts. */
  readonly tapped: Direction;
  /** The cells that it has stood in. */
  readonly explored: Bits;
  readonly ping: (Point & { readonly tick: number }) | null;
  readonly arrivalTick: number | null;
  /** A computer drives it now. */
  readonly computer: boolean;
  /** A computer has ever moved it. */
  readonly movedByComputer: boolean;
}

export function createKnight(world: MazeWorld, computer: boolean): Knight {
  return {
    ...world.start,
    stepTicks: 0,
    facing: Direction.down,
    wanted: Direction.none,
    fallback: Direction.none,
    tapped: Direction.none,
    explored: bitsOf(world.cells * world.cells, [cellIndex(world, world.start)]),
    ping: null,
    arrivalTick: null,
    computer,
    movedByComputer: computer,
  };
}

/** In tiles, fractional during a step. */
export function knightPosition(knight: Knight): Point {
  return moved(knight, knight.facing, -knight.stepTicks / TICKS_PER_STEP);
}

export function steer(knight: Knight, steering: Steering): Knight {
  const { wanted } = steering;
  const isNewPress = wanted !== Direction.none && wanted !== knight.wanted && wanted !== knight.fallback;
  return { ...knight, ...steering, tapped: isNewPress ? wanted : knight.tapped };
}

function canStep(world: MazeWorld, from: Point, direction: Direction): boolean {
  return direction !== Direction.none && isWalkable(world, moved(from, direction));
}

/** For a turn pressed one tile early or late: the side step that lines the knight up with the opening. */
function stepToOpening(world: MazeWorld, knight: Knight, turn: Direction): Direction | undefined {
  if (turn === Direction.none) return undefined;
  const openings = sideways(turn).filter(
    (side) => canStep(world, knight, side) && canStep(world, moved(knight, side), turn),
  );
  return openings.includes(knight.facing) ? knight.facing : openings[0];
}

function startStep(knight: Knight, facing: Direction, tapped: Direction): Knight {
  return { ...knight, ...moved(knight, facing), stepTicks: TICKS_PER_STEP, facing, tapped };
}

function chooseStep(world: MazeWorld, knight: Knight): Knight {
  const { tapped, wanted, fallback } = knight;
  if (canStep(world, knight, tapped)) return startStep(knight, tapped, Direction.none);

  const held = [wanted, fallback].find((direction) => canStep(world, knight, direction));
  const turn = tapped || wanted;
  const sideStep = stepToOpening(world, knight, turn);
  if (sideStep !== undefined && (held === undefined || held !== opposite(sideStep))) {
    return startStep(knight, sideStep, tapped);
  }
  if (held !== undefined) return startStep(knight, held, Direction.none);
  return turn === Direction.none ? knight : { ...knight, facing: turn, tapped: Direction.none };
}

/** Moves a knight on by one tick. */
export function walk(world: MazeWorld, knight: Knight): Knight {
  const stepping = knight.stepTicks === 0 ? chooseStep(world, knight) : knight;
  if (stepping.stepTicks === 0) return stepping;
  const stepTicks = stepping.stepTicks - 1;
  const explored =
    stepTicks === 0 && isCell(world, stepping)
      ? withBit(stepping.explored, cellIndex(world, stepping), true)
      : stepping.explored;
  return { ...stepping, stepTicks, explored, movedByComputer: knight.movedByComputer || knight.computer };
}
