import type { Facts, FileFormat, ProblemSentences } from "../files/format.ts";
import type { Translations } from "../language.ts";
import type { Random } from "./random.ts";

export type GameId = string;
export type GameOptions = Readonly<Record<string, string>>;

/** Everything that decides how a match begins. With the log of events, it decides the whole match. */
export interface MatchSetup {
  readonly gameId: string;
  readonly rulesVersion: number;
  readonly seed: number;
  readonly options: GameOptions;
  /** For each seat, whether a computer plays it at the start. */
  readonly computers: readonly boolean[];
  /** The clean text of the file that the players brought, such as their own level. */
  readonly file?: string;
  /** Marks a run of the daily challenge, which ordinary records leave out. `day` counts UTC days from 1970. */
  readonly daily?: { readonly day: number; readonly isPractice: boolean };
}

/** Events name seats, never people. */
export type GameEvent =
  | { readonly kind: "input"; readonly seat: number; readonly input: number }
  | { readonly kind: "driver"; readonly seat: number; readonly computer: boolean };

export interface Standing {
  readonly seat: number;
  /** From 1. Ties share a rank. */
  readonly rank: number;
  /** Null for a seat that did not finish, and in a game that is not against the clock. */
  readonly timeMs: number | null;
  /** In a game of points. */
  readonly score?: number;
  /** A computer made some of this seat's moves, or all of them. */
  readonly byComputer: boolean;
}

export interface MatchResult {
  /** `ranked`: the players competed. `won` or `lost`: they played as one team. */
  readonly outcome: "ranked" | "won" | "lost";
  /** 0 for a turn-based match, whose rules have no clock. */
  readonly durationMs: number;
  /** Best first. */
  readonly standings: readonly Standing[];
  /** What else the game's headline says, such as the level reached. */
  readonly facts?: Facts;
  /** Nobody reached the goal, so the first rank is no win. */
  readonly hasNoWinner?: true;
  /** It was stopped early: by the person in this seat, or with null by someone who had none. */
  readonly stoppedBy?: number | null;
}

/** Chooses a seat's input for the coming tick, or null for none. Only the server runs one. */
export interface Computer<State> {
  think(state: State): number | null;
}

/**
 * `World` is what never changes during a match. `State` is JSON data, which the rules replace and never
 * mutate, so keeping a reference is enough to roll back.
 */
interface CommonRules<World, State> {
  createWorld(setup: MatchSetup): World;
  createState(world: World, setup: MatchSetup): State;
  /** Null while the match goes on. */
  result(world: World, state: State): MatchResult | null;
}

/** Rules that advance by fixed ticks. */
export interface RealtimeRules<World = unknown, State = unknown> extends CommonRules<World, State> {
  readonly kind: "realtime";
  readonly ticksPerSecond: number;
  /**
   * How many ticks go out together; one by default. Writes are what a player costs, so it is two where players
   * cannot affect each other, and nobody loses by seeing the others a tick later.
   */
  ticksPerFrame?(world: World): number;
  /** The ticks of countdown before anything moves. */
  readonly countdownTicks: number;
  /** An input is a whole number below this. Input 0 means that nothing is pressed. */
  readonly inputCount: number;
  step(world: World, state: State, events: readonly GameEvent[]): State;
  /** The result if the match ended at this tick. */
  resultSoFar(world: World, state: State): MatchResult | null;
  /** Without it, a seat that is left to a computer stands still. */
  createComputer?(world: World, seat: number, random: Random): Computer<State>;
}

export type Move = readonly [seat: number, move: number];

/** What a search is given. Rules have no clock, so it asks whether to stop. */
export interface Thinking {
  readonly random: Random;
  isOutOfTime(): boolean;
}

/** What the server needs where seats take turns against each other. */
export interface Rivalry<World, State> {
  toMove(world: World, state: State): number;
  /** How long a person has for a move, or null for as long as they like. */
  turnLimitMs(world: World): number | null;
  /** Legal for any seat at any time. */
  readonly resignMove: number;
  /** The server plays this for a seat whose time has run out. It is past `moveCount`, so no client can. */
  readonly timeoutMove: number;
  /** Likewise, before a computer first moves for a person who has left. The turn does not pass. */
  readonly standInMove: number;
  /** The computer's move. It runs in a worker thread. Without it, the computer plays `quickMove`. */
  think?(world: World, state: State, thinking: Thinking): number;
  /** A move that costs next to nothing, for when `think` misses its deadline. Without it, the first legal move. */
  quickMove?(world: World, state: State, random: Random): number;
}

/** Rules that advance when somebody moves. */
export interface TurnRules<World = unknown, State = unknown> extends CommonRules<World, State> {
  readonly kind: "turns";
  /** A move is a whole number below this. */
  readonly moveCount: number;
  /** An undo takes back the seat's last move, and all that came after it. */
  hasUndo(world: World): boolean;
  readonly rivalry?: Rivalry<World, State>;
  /** A stable code for why the move is illegal, or null. */
  refuse(world: World, state: State, move: Move): string | null;
  play(world: World, state: State, move: Move): State;
  /** With this, the first seat's match is saved as it goes. It says how far a save has got. */
  progress?(world: World, state: State): Facts;
}

export type Rules = RealtimeRules | TurnRules;

/** What a lobby knows of a game. Every browser fetches every manifest, so one imports no rules. */
export interface GameManifest {
  /** Also the name of its folder. */
  readonly id: GameId;
  readonly rulesVersion: number;
  readonly optionChoices: Readonly<Record<string, readonly string[]>>;
  readonly defaultOptions: GameOptions;
  /** Makes it the daily challenge, which is run alone and against the clock, with these options. */
  readonly dailyOptions?: GameOptions;
  /** The options that these choices leave without effect, and that are therefore not shown. */
  idleOptions?(options: GameOptions, file?: Facts): readonly string[];
  /** How many of the lobby's members get to play. `file` has the facts of the brought file, if there is one. */
  maxSeats(options: GameOptions, file?: Facts): number;
  /** Above 1 where several people share one device, each under a nickname. */
  seatsPerUser?(options: GameOptions): number;
  /** Those who watch can queue, and take the place of the loser. */
  winnerStaysOn?(options: GameOptions): boolean;
  /** How many computer players join this many people. Without it, none do. */
  computerSeats?(options: GameOptions, people: number): number;
}

/** Its options choose the rules, so one game may have modes of both kinds. */
export interface Game extends GameManifest {
  /** For a game that plays its players' own files. */
  readonly file?: FileFormat;
  readonly fileProblems?: Translations<ProblemSentences>;
  /** Without it, the game keeps no records. */
  readonly ranking?: Ranking;
  rules(options: GameOptions): Rules;
  /** By version, all the rules that were ever released before these. Replays and saved games still need them. */
  readonly formerRules?: Readonly<Record<number, (options: GameOptions) => Rules>>;
}

export function keepsSave(rules: Rules): boolean {
  return rules.kind === "turns" && rules.progress !== undefined;
}

/** The rules under which this match began. Null if they are newer than ours. */
export function rulesOf(
  game: Game,
  { rulesVersion, options }: Pick<MatchSetup, "rulesVersion" | "options">,
): Rules | null {
  return rulesVersion === game.rulesVersion
    ? game.rules(options)
    : (game.formerRules?.[rulesVersion]?.(options) ?? null);
}

/** `wins` are against people. */
export type Measure = "time" | "score" | "turns" | "wins" | "computer-wins";

/** One board that a match is ranked on. The rules' version and a brought file always tell boards apart too. */
export interface Contest {
  readonly measure: Measure;
  /** The options that change the task. */
  readonly options: GameOptions;
  /** The number of seats, where they play as one. If one of them does not count, none does. */
  readonly team?: number;
  /** For a best: this seat's figure, or null if it has none. Wins need no figure. */
  figureOf?(standing: Standing): number | null;
}

export interface Ranking {
  /** None for a match that stays out of the records altogether. */
  contests(setup: MatchSetup, result: MatchResult): readonly Contest[];
  /** Moves that take others back, and so count as an undo. */
  readonly retryMoves?: readonly number[];
  /** Its standings never say `byComputer`, so the log must tell who was away. */
  readonly hidesStandIns?: true;
}
