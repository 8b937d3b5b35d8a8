// One state serves all three modes. Every timer counts ticks, which in a puzzle are turns.

import type { Bits, Direction } from "moulin/game";
import type { Behaviour } from "./behaviours.ts";
import type { BonusKind } from "./pace.ts";
import type { Walker, Writable } from "./walker.ts";

/**
 * - `ready`: everyone stands at their start. The first one is the match's countdown.
 * - `playing`: the only phase in which anything moves.
 * - `caught`: no mouse is left running. A puzzle stays here until an undo, a restart or giving up.
 * - `cleared`: the last grain is gone. A puzzle skips this, and goes straight to its next level.
 * - `timeUp`: a round of Versus has run out, or nobody in Co-op has eaten for too long.
 * - `over`: there is a result.
 */
export type Phase = "ready" | "playing" | "caught" | "cleared" | "timeUp" | "over";

export interface Player {
  readonly score: number;
  /** Counts the one being lived. Versus does not use them. */
  readonly lives: number;
  /** The direction asked for last. It is remembered until it can be taken. */
  readonly wanted: Direction;
  /** The direction still pressed, which carries over to the next life or level. */
  readonly held: Direction;
  readonly computer: boolean;
  readonly movedByComputer: boolean;
}

export interface Mouse extends Walker {
  readonly seat: number;
  /** A caught mouse lies where it fell, and touches nothing. */
  readonly caught: boolean;
  /** Until a caught mouse comes back, if it has a life left. */
  readonly downTicks: number;
  /** After coming back. Meanwhile it and the ghosts stop each other as walls do. */
  readonly shieldTicks: number;
}

/**
 * - `asleep`: waits at its start for `restTicks`. Touching it is contact all the same.
 * - `roaming`: on the move.
 * - `banished`: was caught. It is harmless, floats home for `restTicks`, and lies there until the lantern is out.
 */
export type Mood = "asleep" | "roaming" | "banished";

/** A ghost is frightened while `lanternTicks` is above 0, unless it is banished. */
export interface Ghost extends Walker {
  /** In Versus, the seat that plays it. */
  readonly seat: number | null;
  readonly home: number;
  readonly mood: Mood;
  readonly restTicks: number;
  /** The tile from which a banished ghost floats. Its own `tile` is already `home`. */
  readonly caughtAt: number;
  /** What it does when nothing else is called for. Put another here to swap it for good. */
  readonly nature: Behaviour;
  /** What it does now: fright, scatter and errands swap this. */
  readonly behaviour: Behaviour;
  /** A behaviour taken up for a few steps, to get out of a pen or a loop. */
  readonly errand: Behaviour;
  readonly errandSteps: number;
  /** A tile passed `stepsSinceLandmark` ago. To meet it again is to be going in circles. */
  readonly landmark: number;
  readonly stepsSinceLandmark: number;
  /** It must turn back at the next tile. */
  readonly turnsBack: boolean;
}

export interface Bonus {
  readonly kind: BonusKind;
  readonly tile: number;
  readonly ticksLeft: number;
}

/** Something to show or sound. Grain is left out: it shows in `food`. */
export interface Happening {
  readonly kind: "lantern" | "bonus" | "ghostCaught" | "mouseCaught" | "extraLife" | "cleared";
  readonly tick: number;
  readonly tile: number;
  /** The mouse's seat. */
  readonly seat: number;
  /** For the two catches, the index in `ghosts`. */
  readonly ghost: number | null;
  /** They went to the mouse, or for `mouseCaught` to the ghost's seat. */
  readonly points: number;
}

export interface ChaseState {
  readonly tick: number;
  readonly phase: Phase;
  /** Until a phase that shows a banner ends. */
  readonly phaseTicks: number;
  /** Null until the match is `over`. */
  readonly outcome: "ranked" | "won" | "lost" | null;
  /** Index in the world's `levels`. */
  readonly levelIndex: number;
  /** In Versus, from 0. There is one for each seat, and it is the seat of the mouse. */
  readonly round: number;
  /** Until `timeUp`. In Co-op, every grain winds it up again. A puzzle has no limit. */
  readonly ticksLeft: number;
  /** The clock of scatter and chase. It stops while a lantern burns. */
  readonly waveTicks: number;
  /** What is left, by tile. */
  readonly food: Bits;
  readonly lanterns: Bits;
  readonly foodLeft: number;
  /** Until the lantern goes out. Meanwhile no mouse can be caught. */
  readonly lanternTicks: number;
  /** The ghosts caught by this lantern's light. */
  readonly streak: number;
  readonly bonus: Bonus | null;
  /** By seat. */
  readonly players: readonly Player[];
  /** By seat, except in Versus, which has one. */
  readonly mice: readonly Mouse[];
  readonly ghosts: readonly Ghost[];
  /** Those of the last second, or of a puzzle's last move. Oldest first. */
  readonly happenings: readonly Happening[];
  /** The score with which a puzzle's level began, for restarting it. */
  readonly bankedScore: number;
  /** The generator's. */
  readonly seed: number;
}

/** The next state while it is being made. Rules write to this copy, and never to the state that they got. */
export interface Draft extends Writable<ChaseState> {
  players: Writable<Player>[];
  mice: Writable<Mouse>[];
  ghosts: Writable<Ghost>[];
}

/** Starts the next tick, and forgets the happenings that are `memoryTicks` old by then. */
export function draftNext(state: ChaseState, memoryTicks: number): Draft {
  const tick = state.tick + 1;
  return {
    ...state,
    tick,
    players: state.players.map((player) => ({ ...player })),
    mice: state.mice.map((mouse) => ({ ...mouse })),
    ghosts: state.ghosts.map((ghost) => ({ ...ghost })),
    happenings: state.happenings.filter((happening) => tick - happening.tick < memoryTicks),
  };
}

export function playerOf(draft: Draft, seat: number): Writable<Player> {
  return draft.players[seat] as Writable<Player>;
}

export function announce(
  draft: Draft,
  kind: Happening["kind"],
  { seat, tile }: Pick<Happening, "seat" | "tile">,
  points = 0,
  ghost: number | null = null,
): void {
  draft.happenings = [...draft.happenings, { kind, tick: draft.tick, tile, seat, ghost, points }];
}
