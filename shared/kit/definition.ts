// What a game's developer writes. docs/kit.md is the reference.

import type { FileFormat, ProblemSentences } from "../files/format.ts";
import type { Art, Memory, RealtimeRules } from "../games/contract.ts";
import type { Language, Translations } from "../language.ts";

/** A build for another version is refused, since its rules or its view would meet another engine than they expect. */
export const KIT_VERSION = 1;

/** The part of a Standard Schema that Moulin uses. Zod, Valibot and ArkType all make these. */
export interface Schema<Output = unknown> {
  readonly "~standard": {
    readonly validate: (value: unknown) => { readonly issues?: unknown } | Promise<unknown>;
    readonly types?: { readonly output: Output } | undefined;
  };
}

export interface Dice {
  /** A whole number from 0 up to, but not including, `bound`. */
  int(bound: number): number;
  /** From 0 up to, but not including, 1. */
  float(): number;
  pick<Item>(items: readonly Item[]): Item;
  /** Returns a new array. */
  shuffle<Item>(items: readonly Item[]): Item[];
}

export interface Ending {
  /** By seat. The highest wins, unless `winners` or `won` says otherwise. */
  readonly scores?: readonly number[];
  /** None is a draw. */
  readonly winners?: readonly number[];
  /** Whether the players, as one team, won. */
  readonly won?: boolean;
  /** What the evening's next match of this game is told. */
  readonly memory?: Memory;
}

/** For each option of the lobby, its choices. The first is the default. */
export type OptionLists = Readonly<Record<string, readonly (string | number)[]>>;
export type Chosen<Options extends OptionLists> = { readonly [Name in keyof Options]: Options[Name][number] };

export interface Context<Options extends OptionLists = OptionLists> {
  /** How many there are. */
  readonly seats: number;
  readonly options: Chosen<Options>;
  readonly random: Dice;
  /** Milliseconds since the match began, without its pauses. */
  readonly now: number;
  /** The clean text of the file that the host brought, if any. */
  readonly file: string | undefined;
  readonly memory: Memory;
  /** Starts the timer, or starts it again. Returns its deadline, which a view can pass to `match.timeLeft`. */
  setTimer(name: string, ms: number): number;
  clearTimer(name: string): void;
  end(ending: Ending): void;
}

export interface SeatContext<Options extends OptionLists = OptionLists> extends Context<Options> {
  readonly seat: number;
}

export interface ActionContext<Options extends OptionLists = OptionLists> extends SeatContext<Options> {
  /** Whether the seat's person is the lobby's host. */
  readonly isHost: boolean;
  /** Undoes all that the action did. Only the seat that acted is told the reason. */
  refuse(reason: string): never;
  /** Takes what that seat has typed or drawn since then out of the log, as Forget me would. */
  erase(seat: number, sinceMs: number): void;
}

/** What it returns is ignored, so that it may be one expression. */
export type Handler<State, Given, Payload = void> = (
  state: State,
  context: Given,
  payload: Payload,
) => unknown;

export type Schemas = Readonly<Record<string, Schema>>;

export type ActionHandlers<State, Options extends OptionLists, Payloads extends Schemas> = {
  readonly [Name in keyof Payloads]: Handler<
    State,
    ActionContext<Options>,
    NonNullable<Payloads[Name]["~standard"]["types"]>["output"]
  >;
} & Readonly<Record<string, Handler<State, ActionContext<Options>, never>>>;

/** The arguments of `act`: a name, and then its payload if it takes one. */
export type ActionOf<Actions> = {
  [Name in keyof Actions & string]: Actions[Name] extends (
    state: never,
    context: never,
    ...payload: infer Payload
  ) => unknown
    ? [name: Name, ...payload: Payload]
    : never;
}[keyof Actions & string];

/** What the lobby says of a game, in one language. Whatever is left out is made from the names in the rules. */
export interface Wording {
  readonly name?: string;
  readonly tagline?: string;
  readonly options?: Readonly<
    Record<string, { readonly label?: string; readonly choices?: Readonly<Record<string, string>> }>
  >;
  /** In `summary`, `{name}` stands for that fact of the file. */
  readonly file?: Readonly<Record<"noun" | "help" | "example" | "summary", string>>;
}

export type Board = "wins" | "score" | "time";

/** What the lobby knows of a game. */
export interface Outline<Options extends OptionLists = OptionLists> {
  /** Lower-case letters, digits and hyphens. Records and replays are kept under it. */
  readonly id: string;
  readonly name: string;
  /** Raise it when the rules change, so that old scores get a leaderboard of their own. */
  readonly version: number;
  readonly seats: { readonly min: number; readonly max: number };
  readonly options?: Options;
  readonly text?: Readonly<Partial<Record<Language, Wording>>>;
  /** An emoji, the path of an image in the project, or art: a bitmap or a grid of the palette's characters. */
  readonly cover?: string | Art;
  /** Its leaderboards. By default, all that its results allow. */
  readonly ranking?: readonly Board[];
  /** The host may bring a file of this format. */
  readonly file?: FileFormat;
  readonly fileProblems?: Translations<ProblemSentences>;
}

export interface GameDefinition<
  State = unknown,
  Options extends OptionLists = OptionLists,
  View = State,
  Payloads extends Schemas = Schemas,
  Actions = Readonly<Record<string, Handler<State, ActionContext<Options>, unknown>>>,
> extends Outline<Options> {
  setup(context: Context<Options>): State;
  readonly payloads?: Payloads;
  readonly actions: Actions;
  readonly timers?: Readonly<Record<string, Handler<State, Context<Options>>>>;
  /** All that this seat is sent. Null is a spectator. */
  view?(state: State, seat: number | null): View;
  tick?(state: State, context: Context<Options>): void;
  /** By default 20. */
  readonly ticksPerSecond?: number;
  computer?(
    view: NoInfer<View>,
    context: Pick<SeatContext<Options>, "seat" | "seats" | "options" | "random">,
  ): NoInfer<ActionOf<Actions>> | null | undefined;
  /** A person has left their seat, and no computer stands in. */
  onLeave?(state: State, context: SeatContext<Options>): void;
  /** After this long without a connection they have left, unless too few would remain. By default, after a minute. */
  readonly awaySeconds?: number;
  /** They have come back to it. */
  onReturn?(state: State, context: SeatContext<Options>): void;
  /** With this, latecomers get a seat, up to `seats.max`. */
  onJoin?(state: State, context: SeatContext<Options>): void;
  /** The players win or lose together, so stopping a match makes nobody a winner. */
  readonly team?: boolean;
  /** The ending if the host stopped the match now. Without it, all are equal but whoever stops it. */
  onStop?(state: State): Ending;
  /** A line for the card in Discord, from a spectator's view. */
  status?(view: NoInfer<View>, language: Language): string | undefined;
  /** The picture of the last state, for the card. */
  picture?(state: State): Art;
  /** For Forget me: an action's payload without what its person typed or drew. It must lead to the same result. Nothing keeps it as it is. */
  forget?(name: string, payload: unknown, stateBefore: State): unknown;
}

/** A game on the contract that the built-in ones use: whole-number inputs, and states that are replaced. */
export interface RulesDefinition<World = unknown, State = unknown, Options extends OptionLists = OptionLists>
  extends Outline<Options> {
  readonly rules: RealtimeRules<World, State>;
}

export type Definition = GameDefinition | RulesDefinition;

/** What a project's game.ts exports. */
export interface AnyGame {
  readonly id: string;
  readonly seats: Outline["seats"];
}
