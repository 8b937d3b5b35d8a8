import type { Random } from "./random.ts";

export type GameOptions = Readonly<Record<string, string>>;

/** Everything that decides how a match begins. With the log of events, it decides the whole match. */
export interface MatchSetup {
  readonly gameId: string;
  readonly rulesVersion: number;
  readonly seed: number;
  readonly options: GameOptions;
  /** For each seat, whether a computer plays it at the start. */
  readonly computers: readonly boolean[];
}

/** Events name seats, never people. */
export type GameEvent =
  | { readonly kind: "input"; readonly seat: number; readonly input: number }
  | { readonly kind: "driver"; readonly seat: number; readonly computer: boolean };

export interface Standing {
  readonly seat: number;
  /** From 1. Ties share a rank. */
  readonly rank: number;
  /** Null for a seat that did not finish. */
  readonly timeMs: number | null;
  /** A computer made some of this seat's moves, or all of them. */
  readonly byComputer: boolean;
}

export interface MatchResult {
  /** `ranked`: the players competed. `won` or `lost`: they played as one team. */
  readonly outcome: "ranked" | "won" | "lost";
  readonly durationMs: number;
  /** Best first. */
  readonly standings: readonly Standing[];
}

/** Chooses a seat's input for the coming tick, or null for none. Only the server runs one. */
export interface Computer<State> {
  think(state: State): number | null;
}

/**
 * A game that advances by fixed ticks. `World` is what never changes during a match. `State` is JSON data,
 * which `step` replaces and never mutates, so keeping a reference is enough to roll back.
 */
export interface RealtimeGame<World = unknown, State = unknown> {
  readonly rulesVersion: number;
  readonly ticksPerSecond: number;
  /** The ticks of countdown before anything moves. */
  readonly countdownTicks: number;
  readonly maxSeats: number;
  /** An input is a whole number below this. Input 0 means that nothing is pressed. */
  readonly inputCount: number;
  readonly optionChoices: Readonly<Record<string, readonly string[]>>;
  readonly defaultOptions: GameOptions;
  /** How many computer players join this many people. */
  computerSeats(options: GameOptions, people: number): number;
  createWorld(setup: MatchSetup): World;
  createState(world: World, setup: MatchSetup): State;
  step(world: World, state: State, events: readonly GameEvent[]): State;
  /** Null while the match goes on. */
  result(world: World, state: State): MatchResult | null;
  createComputer(world: World, seat: number, random: Random): Computer<State>;
}
