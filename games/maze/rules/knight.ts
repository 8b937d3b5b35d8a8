import { type Bits, bitsOf, Direction, moved, opposite, type Point, sideways, withBit } from "moulin/game";
import type { Steering } from "./input.ts";
import { cellIndex, isCell, isWalkable } from "./terrain.ts";
import type { MazeWorld } from "./world.ts";

export const TICKS_PER_STEP = 3;

/** What a knight has of the pickups. */
export interface Kit {
  /** By their place in the world's list. */
  readonly taken: Bits;
  readonly hasPortcullis: boolean;
  /** The ticks that its present step takes. */
  readonly pace: number;
}

/** What pickups make of a step that starts now. */
export interface Going {
  readonly pace: number;
  isBarred(tile: Point): boolean;
}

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
  /** Only in a maze with pickups. */
  readonly kit?: Kit;
}

/** A copy that may still be changed. */
type Draft = { -readonly [Key in keyof Knight]: Knight[Key] };

export function createKnight(world: MazeWorld, computer: boolean): Knight {
  return {
    x: world.start.x,
    y: world.start.y,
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
    ...(world.pickups.length > 0 && {
      kit: { taken: bitsOf(world.pickups.length), hasPortcullis: false, pace: TICKS_PER_STEP },
    }),
  };
}

/** In tiles, fractional during a step. */
export function knightPosition(knight: Knight): Point {
  return moved(knight, knight.facing, -knight.stepTicks / (knight.kit?.pace ?? TICKS_PER_STEP));
}

/** Field by field, since this runs for every knight on every tick, and a spread costs ten times as much. */
function draftOf(knight: Knight): Draft {
  const draft: Draft = {
    x: knight.x,
    y: knight.y,
    stepTicks: knight.stepTicks,
    facing: knight.facing,
    wanted: knight.wanted,
    fallback: knight.fallback,
    tapped: knight.tapped,
    explored: knight.explored,
    ping: knight.ping,
    arrivalTick: knight.arrivalTick,
    computer: knight.computer,
    movedByComputer: knight.movedByComputer,
  };
  if (knight.kit !== undefined) draft.kit = knight.kit;
  return draft;
}

export function steer(knight: Knight, { wanted, fallback }: Steering): Knight {
  const steered = draftOf(knight);
  steered.wanted = wanted;
  steered.fallback = fallback;
  const isNewPress = wanted !== Direction.none && wanted !== knight.wanted && wanted !== knight.fallback;
  if (isNewPress) steered.tapped = wanted;
  return steered;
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

function faced(knight: Knight, facing: Direction, tapped: Direction): Draft {
  const turned = draftOf(knight);
  turned.facing = facing;
  turned.tapped = tapped;
  return turned;
}

function startStep(knight: Knight, facing: Direction, tapped: Direction): Knight {
  const { x, y } = moved(knight, facing);
  const stepping = faced(knight, facing, tapped);
  stepping.x = x;
  stepping.y = y;
  stepping.stepTicks = TICKS_PER_STEP;
  return stepping;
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
  return turn === Direction.none ? knight : faced(knight, turn, Direction.none);
}

/** A knight waits at a portcullis, facing it. One that is already under it walks on. */
function setOff(world: MazeWorld, knight: Knight, going: Going): Knight {
  const chosen = chooseStep(world, knight);
  if (chosen.stepTicks === 0 || knight.kit === undefined) return chosen;
  if (going.isBarred(chosen)) return faced(knight, chosen.facing, Direction.none);
  if (going.pace === knight.kit.pace && going.pace === chosen.stepTicks) return chosen;
  return { ...chosen, stepTicks: going.pace, kit: { ...knight.kit, pace: going.pace } };
}

/** Moves a knight on by one tick. */
export function walk(world: MazeWorld, knight: Knight, going: Going): Knight {
  const stepping = knight.stepTicks === 0 ? setOff(world, knight, going) : knight;
  if (stepping.stepTicks === 0) return stepping;
  const walked = draftOf(stepping);
  walked.stepTicks--;
  walked.movedByComputer ||= knight.computer;
  if (walked.stepTicks === 0 && isCell(world, walked))
    walked.explored = withBit(walked.explored, cellIndex(world, walked), true);
  return walked;
}
