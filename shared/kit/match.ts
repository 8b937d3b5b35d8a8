// The match that a kit game's view, or a bot, is given.
import { GuardedEmitter } from "../client/guarded-emitter.ts";
import type { Emitter } from "../emitter.ts";
import type { Action, MatchResult } from "../games/contract.ts";
import type { Language } from "../language.ts";
import type { ShownRealtime, ShownViews } from "../netcode/shown.ts";
import type { RelayError } from "../protocol/errors.ts";
import type {
  ActionOf,
  AnyGame,
  Chosen,
  GameDefinition,
  OptionLists,
  RulesDefinition,
} from "./definition.ts";

export interface MatchPlayer {
  /** Whatever the person typed. Show it as text, never as HTML. */
  readonly name: string;
  /** The seat's own, for CSS. */
  readonly colour: string;
  readonly isComputer: boolean;
  readonly isHost: boolean;
  /** They have lost their connection, or left. */
  readonly isAway: boolean;
  readonly isSpeaking: boolean;
}

/** One of Moulin's, a tune in semitones above middle C, or the parameters of a ZzFX effect. */
export type MatchSound =
  | "click"
  | "join"
  | "leave"
  | "win"
  | "count"
  | "go"
  | "step"
  | "ping"
  | "arrive"
  | { readonly notes: readonly number[]; readonly noteSeconds: number; readonly volume: number }
  | readonly number[];

/** The types of a game's parts. */
export type PartsOf<Game> =
  Game extends GameDefinition<infer State, infer Options, infer View, infer _Payloads, infer Actions>
    ? { state: State; view: View; options: Chosen<Options>; action: ActionOf<Actions> }
    : Game extends RulesDefinition<infer _World, infer State, infer Options>
      ? { state: State; view: State; options: Chosen<Options>; action: [input: number] }
      : {
          state: unknown;
          view: unknown;
          options: Chosen<OptionLists>;
          action: [name: string, payload?: unknown];
        };

export interface MatchEvents<View> {
  /** After any change to `view`, `seat`, `players` or `result`, and once just after listening begins. */
  view: View;
  result: MatchResult;
  /** An action of this seat's did not stand. */
  refused: RelayError;
}

export interface Match<Game = AnyGame>
  extends Pick<Emitter<MatchEvents<PartsOf<Game>["view"]>>, "on" | "off"> {
  /** Null for a spectator. */
  readonly seat: number | null;
  /** By seat. */
  readonly players: readonly MatchPlayer[];
  readonly options: PartsOf<Game>["options"];
  readonly view: PartsOf<Game>["view"];
  /** Only in a replay: the whole state, secrets and all. */
  readonly state: PartsOf<Game>["state"] | null;
  readonly result: MatchResult | null;
  readonly language: Language;
  /** A menu, a pause or the results cover the game, or it is a replay. Keys are not meant for it then. */
  readonly isCovered: boolean;
  /** Resolves once the server has stored the action. Rejects with a `RelayError`, which need not be caught. */
  act(...action: PartsOf<Game>["action"]): Promise<void>;
  /** The milliseconds until a deadline that `setTimer` returned, and never below 0. */
  timeLeft(deadline: number): number;
  /** For drawing a real-time game between two ticks: a seat's piece, with its numbers where they are on this frame. */
  smooth<Piece>(seat: number | null, select: (view: PartsOf<Game>["view"]) => Piece): Piece;
  playSound(sound: MatchSound): void;
}

/** What a match's surroundings know, and its frames do not say. */
export type MatchFacts = Pick<Match, "players" | "result" | "isCovered">;

export interface MatchHost extends Pick<Match, "language" | "playSound"> {
  readonly optionLists: OptionLists | undefined;
  readonly isReplay: boolean;
  /** One of the view's listeners has thrown. */
  onFault?(error: unknown): void;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** Moves each number in `piece` by a share of its way from `from` to `to`. */
function shifted(piece: unknown, from: unknown, to: unknown, share: number): unknown {
  if (typeof piece === "number" && typeof from === "number" && typeof to === "number")
    return piece + (to - from) * share;
  if (from === to || !isObject(piece) || !isObject(from) || !isObject(to)) return piece;
  const fields = Object.entries(piece).map(([key, value]) => [
    key,
    shifted(value, from[key], to[key], share),
  ]);
  return Array.isArray(piece) ? fields.map(([, value]) => value) : Object.fromEntries(fields);
}

export class KitMatch extends GuardedEmitter<MatchEvents<unknown>> implements Match {
  readonly options: Chosen<OptionLists>;
  readonly language: Language;
  readonly playSound: Match["playSound"];
  seat: number | null = null;
  view: unknown;
  players: readonly MatchPlayer[] = [];
  result: MatchResult | null = null;
  isCovered = false;

  readonly #source: ShownViews | ShownRealtime;
  readonly #isReplay: boolean;
  readonly #onFault: MatchHost["onFault"];

  constructor(source: ShownViews | ShownRealtime, host: MatchHost, facts: MatchFacts) {
    super();
    const typed = (name: string, value: string): string | number =>
      host.optionLists?.[name]?.find((each) => String(each) === value) ?? value;
    this.options = Object.fromEntries(
      Object.entries(source.setup.options).map(([name, value]) => [name, typed(name, value)]),
    );
    this.language = host.language;
    this.playSound = host.playSound;
    this.#source = source;
    this.#isReplay = host.isReplay;
    this.#onFault = host.onFault;
    this.refresh(facts);
  }

  get state(): unknown {
    if (!this.#isReplay) return null;
    return this.#source.kind === "actions" ? this.#source.revealed : this.view;
  }

  override on<Name extends keyof MatchEvents<unknown>>(
    name: Name,
    listener: (payload: MatchEvents<unknown>[Name]) => void,
  ): () => void {
    const stop = super.on(name, listener);
    // Not at once, so that the listener may use what is declared after it.
    if (name === "view")
      void Promise.resolve().then(
        () => this.isListening(name, listener) && this.call(listener, this.view as never),
      );
    return stop;
  }

  protected override call<Payload>(listener: (payload: Payload) => void, payload: Payload): void {
    if (this.#onFault === undefined) super.call(listener, payload);
    else
      try {
        listener(payload);
      } catch (error) {
        this.#onFault(error);
      }
  }

  /** Call when the source or the facts may have changed, and in a real-time match on every frame. */
  refresh({ players, result, isCovered }: MatchFacts = this): void {
    const source = this.#source;
    const view =
      source.kind === "actions" ? source.view : this.#viewOf(source.predicted(performance.now()).from);
    const isSame =
      view === this.view &&
      source.seat === this.seat &&
      players === this.players &&
      result === this.result &&
      isCovered === this.isCovered;
    const hasEnded = result !== null && this.result === null;
    Object.assign(this, { view, seat: source.seat, players, result, isCovered });
    if (!isSame) this.emit("view", view);
    if (hasEnded) this.emit("result", result);
  }

  readonly act = (name: string | number, ...payload: unknown[]): Promise<void> => {
    const source = this.#source;
    if (typeof name === "number") return Promise.resolve(source.input(name, performance.now()));
    const action: Action = payload[0] === undefined ? [name] : [name, payload[0]];
    const answer = source.act(action, performance.now());
    answer.catch((error: RelayError) => this.emit("refused", error));
    return answer;
  };

  readonly timeLeft = (deadline: number): number => Math.max(0, deadline - Math.max(0, this.time));

  /** The match's time. It is below 0 during a real-time game's countdown. */
  get time(): number {
    const source = this.#source;
    if (source.kind === "actions") return source.timeAt(performance.now());
    const { rules } = source;
    return ((source.tickAt(performance.now()) - rules.countdownTicks) * 1000) / rules.ticksPerSecond;
  }

  readonly smooth = <Piece>(seat: number | null, select: (view: unknown) => Piece): Piece => {
    const source = this.#source;
    if (source.kind === "actions") return select(this.view);
    const { from, to, progress, corrections = [] } = source.momentFor(seat, performance.now());
    const pieceIn = (state: unknown): Piece => select(this.#viewOf(state));
    const start = pieceIn(from);
    return corrections.reduce(
      (piece, { before, after, weight }) => shifted(piece, pieceIn(after), pieceIn(before), weight),
      shifted(start, start, pieceIn(to), progress),
    ) as Piece;
  };

  #viewOf(state: unknown): unknown {
    const { rules, world } = this.#source as ShownRealtime;
    return rules.view ? rules.view(world, state) : state;
  }
}
