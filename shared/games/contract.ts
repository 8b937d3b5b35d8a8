import type { Facts, FileFormat, ProblemSentences } from "../files/format.ts";
import type { Language, Translations } from "../language.ts";
import type { Random } from "./random.ts";

export type GameId = string;
export type GameOptions = Readonly<Record<string, string>>;

/** A named input, with JSON. */
export type Action = readonly [name: string, payload?: unknown];

/** The server puts this before the name of an action that the lobby's host made. */
export const HOST_MARK = "^";

/** JSON that a game carries from one match of an evening to the next. Every member can read it. */
export interface Memory {
  readonly shared?: unknown;
  /** By seat. Each follows its person to whichever seat they have next. */
  readonly seats?: readonly unknown[];
}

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
  readonly memory?: Memory;
  /** For a game that was made with the kit. */
  readonly kit?: KitSetup;
}

export interface KitSetup {
  readonly version: number;
  /** More bits of the seed, so that nobody can find it by trying each. */
  readonly entropy: readonly number[];
  /** Tells builds apart that have the same `rulesVersion`. */
  readonly rulesHash?: string;
}

/** Events name seats, never people. */
export type GameEvent<Input = number> =
  | { readonly kind: "input"; readonly seat: number; readonly input: Input }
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
  readonly memory?: Memory;
  /** Of the last state, where a replay may meet another build of the rules. */
  readonly checksum?: number;
}

/** Chooses a seat's input for the coming tick, or null for none. Only the server runs one. */
export interface Computer<State, Input = number> {
  think(state: State): Input | null;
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
  /** A line for the card in Discord, which anybody may read. */
  status?(world: World, state: State, language: Language): string | undefined;
}

/** Rules that advance by fixed ticks. */
export interface RealtimeRules<World = unknown, State = unknown, Input = number>
  extends CommonRules<World, State> {
  readonly kind: "realtime";
  readonly ticksPerSecond: number;
  /** The ticks of countdown before anything moves. */
  readonly countdownTicks: number;
  /** An input is a whole number below this. Input 0 means that nothing is pressed. */
  readonly inputCount: number;
  step(world: World, state: State, events: readonly GameEvent<Input>[]): State;
  /** With this, an input may also be an `Action`. It has what each action threw in the step that led to this state. */
  failuresOf?(state: State): ReadonlyMap<Action, unknown> | undefined;
  /** What a client with no rules is shown. Without it, the state. */
  view?(world: World, state: State): unknown;
  /** The result if the match ended at this tick. */
  resultSoFar(world: World, state: State): MatchResult | null;
  /** Without it, a seat that is left to a computer stands still. */
  createComputer?(world: World, seat: number, random: Random): Computer<State, Input>;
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

/** `atMs` is the match's own time, which stands still while it is held. */
export type ActionEvent = { readonly atMs: number } & (
  | GameEvent<Action>
  | { readonly kind: "timer"; readonly name: string }
);

/** The actions of one seat between two times of a match. */
export interface Erasure {
  readonly seat: number;
  readonly fromMs: number;
  readonly toMs: number;
}

/** Rules that advance when any seat acts, or a timer runs out. Their state stays on the server, and clients get views. */
export interface ActionRules<World = unknown, State = unknown> extends CommonRules<World, State> {
  readonly kind: "actions";
  /** Latecomers get seats up to this many. A `driver` event for the next seat adds it. */
  readonly joinableSeats: number;
  /** A seat whose person has lost their connection is vacated after `ms`, unless fewer than `fewest` people would be left. */
  readonly away?: { readonly ms: number; readonly fewest: number };
  /** What the rules have asked to be taken out of the log. It only grows. */
  erasures(state: State): readonly Erasure[];
  /** Its timers are the ticks of a real-time game, so its views cannot wait for the disk. */
  readonly isTicking: boolean;
  /** Throws a `RelayError` with the code `refused` to refuse an action. */
  apply(world: World, state: State, event: ActionEvent): State;
  nextTimer(state: State): { readonly name: string; readonly atMs: number } | null;
  /** All that this seat may know. Null is a spectator. */
  view(world: World, state: State, seat: number | null): unknown;
  /** All that there is to know, for a replay. */
  reveal(state: State): unknown;
  /** A seat's view after its own action. Throws where only the server can tell. */
  predict?(world: World, view: unknown, event: ActionEvent & { readonly kind: "input" }): unknown;
  /** What a computer does in this seat now, if anything. */
  think?(world: World, state: State, seat: number, random: Random): Action | null;
  /** The result if the match were stopped now, or null if it would have none. */
  resultSoFar(world: World, state: State): MatchResult | null;
}

export type AnyInput = number | Action;
export type Rules = RealtimeRules<unknown, unknown, AnyInput> | TurnRules | ActionRules;

/** What a lobby knows of a game. Every browser fetches every manifest, so one imports no rules. */
export interface GameManifest {
  /** Also the name of its folder. */
  readonly id: GameId;
  readonly rulesVersion: number;
  /** The last version that changed the play of a board with these options. Its records outlive later versions. */
  lastChangedIn?(options: GameOptions): number;
  /** Changes with every build of a game that is loaded at run time. */
  readonly build?: string;
  /** How many people it needs. Without it, one. */
  readonly minPlayers?: number;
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

/** Rows of the palette's characters, as `moulin/game/art` paints them. */
export interface Art {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

/** Its options choose the rules, so one game may have modes of both kinds. */
export interface Game extends GameManifest {
  /** For a game that plays its players' own files. */
  readonly file?: FileFormat;
  readonly fileProblems?: Translations<ProblemSentences>;
  /** Set for a game that was made with the kit. */
  readonly kit?: Omit<KitSetup, "entropy">;
  /** Draws a match's last state, for the card. */
  picture?(state: unknown): Art;
  /** An action without what its person typed or drew. It must lead to the same result. */
  forget?(action: Action, stateBefore: unknown): Action;
  /** Without it, the game keeps no records. */
  readonly ranking?: Ranking;
  rules(options: GameOptions): Rules;
  /** By version, all the rules that were ever released before these. Replays and saved games still need them. */
  readonly formerRules?: Readonly<Record<number, (options: GameOptions) => Rules>>;
}

export function takesInput(rules: RealtimeRules<unknown, unknown, AnyInput>, input: AnyInput): boolean {
  return typeof input === "number"
    ? input < rules.inputCount
    : rules.failuresOf !== undefined && Array.isArray(input);
}

export function keepsSave(rules: Rules): boolean {
  return rules.kind === "turns" && rules.progress !== undefined;
}

/** Whether the match began under a build whose rules may differ from these, though their version is the same. */
export function isOtherBuild(game: Game, setup: MatchSetup): boolean {
  return setup.kit?.version !== game.kit?.version || setup.kit?.rulesHash !== game.kit?.rulesHash;
}

/** The rules under which this match began. Null if this game does not have that version. */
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
