// What pickups do, and for how long.
import { DIRECTIONS, Direction, hasBit, moved, opposite, type Point, withBit } from "moulin/game";
import type { Knight } from "./knight.ts";
import { type Pickup, type PickupKind, tilesApart } from "./pickups.ts";
import { isCell, isInsideWalls, isWalkable, tileIndex } from "./terrain.ts";
import type { MazeWorld } from "./world.ts";

/**
 * What one knight does reaches the others only after this many ticks. That is more than a client ever
 * predicts, so nobody's step is taken back because of something that they had not heard of.
 */
export const NOTICE_TICKS = 12;
export const EFFECT_TICKS: Readonly<Record<PickupKind, number>> = { boots: 100, lantern: 70, portcullis: 50 };
export const BOOTED_TICKS_PER_STEP = 2;
const LANTERN_TILES = 12;
/** After a portcullis has risen, no other falls near it for this long, so whoever waited there gets away. */
const TRUCE_TICKS = 60;
const TRUCE_TILES = 12;

/** A pickup in use. A portcullis is where it stands, and the others are where they were found. */
export interface Effect extends Pickup {
  readonly seat: number;
  readonly tick: number;
}

/** Boots and lanterns work for their finder, and for a team. A portcullis stops all but its owner. */
export function ticksLeft(world: MazeWorld, effect: Effect, seat: number, tick: number): number {
  const isOwn = effect.seat === seat;
  const applies = effect.kind === "portcullis" ? !isOwn : isOwn || world.mode === "together";
  const age = tick - effect.tick - (isOwn ? 0 : NOTICE_TICKS);
  return applies && age >= 0 ? Math.max(0, EFFECT_TICKS[effect.kind] - age) : 0;
}

export function effectsOn(
  world: MazeWorld,
  effects: readonly Effect[],
  seat: number,
  tick: number,
): Effect[] {
  return effects.filter((effect) => ticksLeft(world, effect, seat, tick) > 0);
}

export function isBarred(effectsOnKnight: readonly Effect[], tile: Point): boolean {
  return effectsOnKnight.some((effect) => effect.kind === "portcullis" && tilesApart(effect, tile) === 0);
}

export function isRemembered({ kind, tick }: Effect, now: number): boolean {
  return now < tick + NOTICE_TICKS + EFFECT_TICKS[kind] + (kind === "portcullis" ? TRUCE_TICKS : 0);
}

/** The first steps of the way out, as a lantern shows them. */
export function litWay(world: MazeWorld, from: Point): Direction[] {
  const stepsLeft = (tile: Point): number => world.stepsToGate[tileIndex(world, tile)] ?? -1;
  const way: Direction[] = [];
  for (let tile = from; way.length < LANTERN_TILES && stepsLeft(tile) > 0; ) {
    const here = tile;
    const side = DIRECTIONS.find((other) => stepsLeft(moved(here, other)) === stepsLeft(here) - 1);
    if (side === undefined) break;
    way.push(side);
    tile = moved(tile, side);
  }
  return way;
}

/** Whether it is still there for this knight. */
export function isUntaken({ kit }: Knight, index: number): boolean {
  return kit !== undefined && !hasBit(kit.taken, index);
}

/** A knight, and the effect that it has just set off. */
export type Use = readonly [knight: Knight, effect?: Effect];

/** Boots and lanterns work at once. A portcullis is carried, one at a time. */
export function pickUp(world: MazeWorld, knight: Knight, seat: number, tick: number): Use {
  const { kit } = knight;
  if (kit === undefined || knight.stepTicks > 0) return [knight];
  const index = world.pickups.findIndex(({ x, y }) => x === knight.x && y === knight.y);
  const pickup = world.pickups[index];
  if (pickup === undefined || !isUntaken(knight, index)) return [knight];
  const taken = withBit(kit.taken, index, true);
  if (pickup.kind !== "portcullis")
    return [
      { ...knight, kit: { ...kit, taken } },
      { ...pickup, seat, tick },
    ];
  return [kit.hasPortcullis ? knight : { ...knight, kit: { ...kit, taken, hasPortcullis: true } }];
}

/** The opening that the knight is in, or else the one behind it. Undefined where none may fall just now. */
export function portcullisSpot(
  world: MazeWorld,
  effects: readonly Effect[],
  knight: Knight,
): Point | undefined {
  const sides = isCell(world, knight) ? [opposite(knight.facing), ...DIRECTIONS] : [Direction.none];
  const spot = sides
    .map((side) => moved(knight, side))
    .find((tile) => isInsideWalls(world, tile) && isWalkable(world, tile));
  const isTruce = (other: Effect): boolean =>
    other.kind === "portcullis" && spot !== undefined && tilesApart(other, spot) <= TRUCE_TILES;
  return effects.some(isTruce) ? undefined : spot;
}

export function dropPortcullis(
  world: MazeWorld,
  effects: readonly Effect[],
  knight: Knight,
  { seat, tick }: Pick<Effect, "seat" | "tick">,
): Use {
  const spot = portcullisSpot(world, effects, knight);
  if (spot === undefined || knight.kit === undefined) return [knight];
  return [
    { ...knight, kit: { ...knight.kit, hasPortcullis: false } },
    { ...spot, kind: "portcullis", seat, tick },
  ];
}
