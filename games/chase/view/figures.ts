// What to draw of each piece, without any drawing.

import type { Direction, Point } from "moulin/game";
import { fadeTowards } from "moulin/game/stage";
import type { Moment } from "moulin/game/ui";
import { ghostPosition, glide, isFrightened, isLanternFading, leapOf, positionOf } from "../rules/display.ts";
import type { ChaseState, Ghost, Mouse } from "../rules/state.ts";
import { gapBetween, TILE } from "../rules/walker.ts";
import { type ChaseWorld, levelOf } from "../rules/world.ts";

export interface Figure {
  /** Null for a ghost that nobody steers. */
  readonly seat: number | null;
  /** In the state's `ghosts`, or null for a mouse. */
  readonly ghost: number | null;
  /** In tiles. In a tunnel it is off the board. */
  readonly position: Point;
  readonly facing: Direction;
  readonly isMoving: boolean;
  readonly mood:
    | "plain"
    | "shielded"
    | "caught"
    | "cheering"
    | "asleep"
    | "frightened"
    | "recovering"
    | "banished";
  /** From 0 on the floor to 1 right above a friend, or for a ghost above a caught mouse. */
  readonly leap: number;
}

/** One frame of the game. */
export interface Sight {
  /**
   * The board and every piece are drawn from this one state, which for a player is the predicted one. Ghosts
   * from the confirmed past would catch a mouse from tiles away.
   */
  readonly shown: ChaseState;
  /** Scores, catches and their sounds wait for this. */
  readonly confirmed: ChaseState;
  readonly figures: readonly Figure[];
}

const distance = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);

/** Part of the way along a corridor. A walker may turn within a tick, and must not be drawn cutting the corner. */
function roundCorner(start: Point, end: Point, part: number): Point {
  const corner =
    Number.isInteger(start.x) && Number.isInteger(end.y)
      ? { x: start.x, y: end.y }
      : { x: end.x, y: start.y };
  const [first, second] = [distance(start, corner), distance(corner, end)];
  const gone = part * (first + second);
  const [from, to, share] =
    gone < first ? [start, corner, gone / first] : [corner, end, (gone - first) / (second || 1)];
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function mouseMood(mouse: Mouse, confirmed: ChaseState): Figure["mood"] {
  const isDown = confirmed.mice.some(({ seat, caught }) => seat === mouse.seat && caught);
  if (mouse.caught) return isDown ? "caught" : "plain";
  if (confirmed.foodLeft === 0) return "cheering";
  return mouse.shieldTicks > 0 ? "shielded" : "plain";
}

function ghostMood(world: ChaseWorld, state: ChaseState, ghost: Ghost): Figure["mood"] {
  if (isFrightened(state, ghost)) return isLanternFading(world, state) ? "recovering" : "frightened";
  return ghost.mood === "roaming" ? "plain" : ghost.mood;
}

export function figuresAt(world: ChaseWorld, moment: Moment<ChaseState>, confirmed: ChaseState): Figure[] {
  const { from, progress } = moment;
  const to = from.phase === "playing" ? moment.to : from;
  const level = levelOf(world, from);
  function between(start: Point, next: Point, isWalking = true): Point {
    const end = glide(level, start, next, 1);
    if (distance(start, end) > 2) return start;
    return isWalking ? roundCorner(start, end, progress) : glide(level, start, end, progress);
  }
  const mice = from.mice.map((mouse, index) => ({
    seat: mouse.seat,
    ghost: null,
    position: between(positionOf(level, mouse), positionOf(level, to.mice[index] ?? mouse)),
    facing: (to.mice[index] ?? mouse).facing,
    mood: mouseMood(mouse, confirmed),
    leap: leapOf(level, from.mice, mouse),
  }));
  const fallen = from.mice.filter((_, index) => mice[index]?.mood === "caught");
  const ghosts = from.ghosts.map((ghost, index) => ({
    seat: ghost.seat,
    ghost: index,
    position: between(
      ghostPosition(level, ghost),
      ghostPosition(level, to.ghosts[index] ?? ghost),
      ghost.mood !== "banished",
    ),
    facing: (to.ghosts[index] ?? ghost).facing,
    mood: ghostMood(world, from, ghost),
    // Or it would be hidden behind its catch.
    leap: Math.max(0, ...fallen.map((mouse) => 1 - gapBetween(level, ghost, mouse) / TILE)),
  }));
  return [...mice, ...ghosts].map((figure) => ({ ...figure, isMoving: false }));
}

/** Brings pieces from where they were last drawn to where they are, through a tunnel if that is the way. */
export class Glider {
  readonly #world: ChaseWorld;
  readonly #tilesPerSecond: number;
  #drawn: readonly Figure[] = [];
  #scene = "";

  constructor(world: ChaseWorld, tilesPerSecond: number) {
    this.#world = world;
    this.#tilesPerSecond = tilesPerSecond;
  }

  /** The next frame puts every piece straight in its place. */
  cut(): void {
    this.#drawn = [];
  }

  follow(moment: Moment<ChaseState>, confirmed: ChaseState, elapsedMs: number): Sight {
    const shown = moment.from;
    const scene = `${shown.levelIndex} ${shown.round} ${shown.phase === "ready"}`;
    if (scene !== this.#scene) this.cut();
    this.#scene = scene;
    const level = levelOf(this.#world, shown);
    const { columns, rows } = level;
    const isOpen = ({ x, y }: Point): boolean =>
      !level.walls[((y + rows) % rows) * columns + ((x + columns) % columns)];
    this.#drawn = figuresAt(this.#world, moment, confirmed).map((figure, index) => {
      const last = glide(level, figure.position, this.#drawn[index]?.position ?? figure.position, 1);
      // A banished ghost floats over the walls.
      const walls = figure.mood === "banished" ? undefined : isOpen;
      const position = fadeTowards(last, figure.position, this.#tilesPerSecond, elapsedMs, walls);
      return { ...figure, position, isMoving: distance(last, position) > 1e-6 };
    });
    return { shown, confirmed, figures: this.#drawn };
  }
}
