// Runs a definition's handlers. Each takes a state and returns the next, and leaves the first as it was.

import { freeze, produce } from "immer";
import { type Action, type Erasure, HOST_MARK, type MatchSetup, type Memory } from "../games/contract.ts";
import { refusal } from "../netcode/answers.ts";
import { GameError } from "./define.ts";
import type {
  ActionContext,
  Chosen,
  Context,
  Dice,
  Ending,
  GameDefinition,
  OptionLists,
  Outline,
} from "./definition.ts";
import { type DiceState, diceOf, draw, seedDice } from "./dice.ts";
import { checkEnding } from "./ending.ts";
import { copyIfSmall } from "./json.ts";

/** A timer that starts itself again can therefore not hold up the server. */
const LEAST_TIMER_MS = 10;
/** As keys, these lead out of a state and into the server's own objects. */
const UNSAFE_KEYS: readonly unknown[] = ["__proto__", "constructor", "prototype"];

function isUnsafe(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return UNSAFE_KEYS.includes(value);
  for (const key in value) if (isUnsafe(key) || isUnsafe(value[key as keyof object])) return true;
  return false;
}

/** As a reducer would return it, which here would change nothing. */
function isNewState(returned: unknown, game: object): boolean {
  if (typeof returned !== "object" || returned === null || returned === game || Array.isArray(game))
    return false;
  const fields = Object.keys(game);
  return fields.length > 0 && fields.every((field) => field in returned);
}

export interface KitWorld {
  readonly options: Chosen<OptionLists>;
  readonly file: string | undefined;
  readonly memory: Memory;
  /** As the match began. */
  readonly computers: readonly boolean[];
}

export interface KitState {
  /** The game's own. */
  readonly game: object;
  readonly dice: DiceState;
  readonly now: number;
  /** By name, when each is due. */
  readonly timers: Readonly<Record<string, number>>;
  /** By seat, whether its person has left it, or it never had one. */
  readonly vacant: readonly boolean[];
  /** By seat, whether a computer has ever had it. */
  readonly byComputer: readonly boolean[];
  readonly ending: Ending | null;
  readonly erasures?: readonly Erasure[];
}

type Draft = { -readonly [Key in keyof KitState]: KitState[Key] };
type Call = (state: object, context: Context) => unknown;

export function worldOf(
  { options: lists = {} }: Outline,
  { options, file, memory = {}, computers }: MatchSetup,
): KitWorld {
  const chosen = Object.entries(lists).map(([name, list]) => [
    name,
    list.find((each) => String(each) === options[name]) ?? list[0],
  ]);
  return freeze({ options: Object.fromEntries(chosen), file, memory, computers }, true);
}

export class Engine {
  readonly #game: GameDefinition;

  constructor(game: GameDefinition) {
    this.#game = game;
  }

  start(world: KitWorld, { seed, kit, computers }: MatchSetup, now: number): KitState {
    const dice = seedDice(seed, kit?.entropy);
    const first: Draft = {
      game: {},
      dice,
      now,
      timers: {},
      vacant: computers,
      byComputer: computers,
      ending: null,
    };
    const game = this.#game.setup(this.#contextOf(world, first));
    if (typeof game !== "object" || game === null)
      throw new GameError("setup must return the state, as an object or an array.");
    first.game = freeze(game, true);
    return first;
  }

  /** `dice` take the place of the state's own. */
  act(world: KitWorld, state: KitState, seat: number, [marked, sent]: Action, dice?: Dice): KitState {
    const { actions } = this.#game;
    const isHost = marked.startsWith(HOST_MARK);
    const name = marked.slice(Number(isHost));
    const handler = Object.hasOwn(actions, name) ? actions[name] : undefined;
    if (handler === undefined) throw refusal("no-such-action");
    const payload = this.#payloadOf(name, sent);
    const refuse: ActionContext["refuse"] = (reason) => {
      throw refusal(String(reason).slice(0, 200));
    };
    const erasures: Erasure[] = [];
    const erase: ActionContext["erase"] = (whose, fromMs) => {
      if (!this.#game.view) throw new GameError("erase needs a game with a view.");
      erasures.push({ seat: whose, fromMs, toMs: state.now });
    };
    const next = this.#run(world, state, (game, context) =>
      handler(game, { ...context, random: dice ?? context.random, seat, isHost, refuse, erase }, payload),
    );
    return erasures.length === 0 ? next : { ...next, erasures: [...(state.erasures ?? []), ...erasures] };
  }

  fire(world: KitWorld, state: KitState, name: string): KitState {
    const { [name]: _, ...timers } = state.timers;
    return this.#run(world, { ...state, timers }, (game, context) =>
      this.#game.timers?.[name]?.(game, context),
    );
  }

  tick(world: KitWorld, state: KitState): KitState {
    return this.#run(world, state, (game, context) => this.#game.tick?.(game, context));
  }

  /** A person leaves a seat, or comes to one. */
  setVacant(world: KitWorld, before: KitState, seat: number, isVacant: boolean): KitState {
    const { computer, onJoin, onLeave, onReturn, seats, team } = this.#game;
    const isNew = seat === before.vacant.length;
    const vacant = Object.assign([...before.vacant], { [seat]: isVacant });
    const byComputer = Object.assign([...before.byComputer], {
      [seat]: before.byComputer[seat] === true || (isVacant && computer !== undefined),
    });
    const state = { ...before, vacant, byComputer };
    const handler = isNew ? onJoin : computer ? undefined : isVacant ? onLeave : onReturn;
    if (handler) return this.#run(world, state, (game, context) => handler(game, { ...context, seat }));
    const remaining = vacant.flatMap((isGone, each) => (isGone ? [] : each));
    // Rules that are told nothing would wait for ever for the person who has gone.
    if (computer || !isVacant || remaining.length >= seats.min) return state;
    return { ...state, ending: team ? { won: false } : { winners: remaining } };
  }

  #payloadOf(name: string, sent: unknown): unknown {
    const schema = this.#game.payloads?.[name];
    if (schema === undefined) {
      if (isUnsafe(sent)) throw refusal("bad-payload");
      return freeze(sent, true);
    }
    const check = schema["~standard"].validate(sent);
    if ("then" in check) throw new GameError(`payloads.${name} must not be asynchronous.`);
    if (check.issues) throw refusal("bad-payload");
    return freeze((check as { value?: unknown }).value, true);
  }

  #run(world: KitWorld, before: KitState, call: Call): KitState {
    const next: Draft = { ...before };
    const context = this.#contextOf(world, next);
    function change(game: object): void {
      const returned = call(game, context);
      if (isNewState(returned, game))
        throw new GameError(
          "A handler returned a new state. Change the one that it is given, as in state.count++.",
        );
      if (!(returned instanceof Promise)) return;
      returned.catch(() => {});
      throw new GameError("A handler must not be async. To wait, use setTimer.");
    }
    // A tick changes most of a small state, and copying it all then costs far less than tracking the changes.
    const copy = this.#game.tick ? copyIfSmall(before.game) : null;
    if (copy) change(copy);
    next.game = copy ?? produce(before.game, change);
    return next;
  }

  #contextOf({ options, file, memory }: KitWorld, next: Draft): Context {
    const { now, vacant } = next;
    return {
      seats: vacant.length,
      options,
      file,
      memory,
      now: Math.max(0, now),
      random: diceOf(() => draw(next)),
      setTimer: (name, ms): number => {
        if (!Object.hasOwn(this.#game.timers ?? {}, name))
          throw new GameError(`setTimer("${name}") needs timers.${name}.`);
        if (!Number.isFinite(ms))
          throw new GameError(`setTimer("${name}") needs milliseconds, and was given ${ms}.`);
        const deadline = Math.max(0, now) + Math.max(LEAST_TIMER_MS, Math.round(ms));
        next.timers = { ...next.timers, [name]: deadline };
        return deadline;
      },
      clearTimer(name): void {
        const { [name]: _, ...others } = next.timers;
        next.timers = others;
      },
      end(ending): void {
        next.ending ??= checkEnding(ending, vacant.length);
      },
    };
  }
}

/** For a function that may only look. After a tick the state is a plain copy, and a change to it would be in no log. */
export const frozenGame = ({ game }: KitState): object => freeze(game, true);

/** The one that is due first. */
export function firstTimer({ timers }: KitState): { readonly name: string; readonly atMs: number } | null {
  let first = null;
  for (const [name, atMs] of Object.entries(timers))
    if (first === null || atMs < first.atMs) first = { name, atMs };
  return first;
}
