// A definition as rules of the contract that every game has. Which of its two kinds is decided here, and nowhere else.

import type {
  Action,
  ActionRules,
  AnyInput,
  GameEvent,
  MatchResult,
  RealtimeRules,
  Rules,
} from "../games/contract.ts";
import { type Random, randomBelow } from "../games/random.ts";
import type { Language } from "../language.ts";
import { asSent } from "../netcode/answers.ts";
import { checksum } from "../netcode/checksum.ts";
import { GameError } from "./define.ts";
import type { GameDefinition } from "./definition.ts";
import { diceOf, seedDice } from "./dice.ts";
import { checkEnding, resultOf } from "./ending.ts";
import { Engine, firstTimer, frozenGame, type KitState, type KitWorld, worldOf } from "./engine.ts";
import { checkJson, MAX_STATE_BYTES, MAX_VIEW_BYTES } from "./json.ts";

const COUNTDOWN_SECONDS = 3;
const DEFAULT_TICKS_PER_SECOND = 20;
/** The timer that runs `tick`, where the state stays on the server. */
const TICK_TIMER = "";
/** A computer that asks for the same thing on every tick is heard only this often. */
const REPEAT_MS = 500;

const UNPREDICTABLE = diceOf(() => {
  throw new GameError("Only the server knows the dice.");
});

function checked(state: KitState): KitState {
  checkJson("state", state.game, MAX_STATE_BYTES);
  return state;
}

function viewOf({ view }: GameDefinition, state: KitState, seat: number | null): unknown {
  const game = frozenGame(state);
  if (view === undefined) return game;
  const seen = view(game, seat);
  checkJson("view", seen, MAX_VIEW_BYTES);
  return seen;
}

function think(
  game: GameDefinition,
  { options }: KitWorld,
  state: KitState,
  seat: number,
  random: Random,
): Action | null {
  const dice = diceOf(() => randomBelow(random, 2 ** 32) / 2 ** 32);
  const action = game.computer?.(viewOf(game, state, seat), {
    seat,
    seats: state.vacant.length,
    options,
    random: dice,
  });
  if (action === undefined || action === null) return null;
  if (Array.isArray(action) && typeof action[0] === "string") return asSent(action as Action);
  throw new GameError('computer must return an action, such as ["place", 4], or nothing.');
}

function endingOnStop({ onStop, team }: GameDefinition, state: KitState): KitState["ending"] {
  if (onStop) return checkEnding(onStop(frozenGame(state)), state.vacant.length);
  return team ? null : { winners: [] };
}

function commonRules(
  game: GameDefinition,
): Pick<ActionRules<KitWorld, KitState>, "createWorld" | "result" | "resultSoFar" | "status"> {
  function resultAt(state: KitState, ending: KitState["ending"]): MatchResult | null {
    return (
      ending && {
        ...resultOf(ending, state.byComputer, Math.max(0, state.now)),
        checksum: checksum(state.game),
      }
    );
  }
  const { status } = game;
  return {
    createWorld: (setup) => worldOf(game, setup),
    result: (_, state) => resultAt(state, state.ending),
    resultSoFar: (_, state) => resultAt(state, state.ending ?? endingOnStop(game, state)),
    status:
      status &&
      ((_: KitWorld, state: KitState, language: Language) => status(viewOf(game, state, null), language)),
  };
}

export function actionRules(game: GameDefinition): ActionRules<KitWorld, KitState> {
  const engine = new Engine(game);
  const tickMs = 1000 / (game.ticksPerSecond ?? DEFAULT_TICKS_PER_SECOND);
  function withNextTick(state: KitState): KitState {
    const atMs = Math.round((Math.floor((state.now + 0.5) / tickMs) + 1) * tickMs);
    return game.tick ? { ...state, timers: { ...state.timers, [TICK_TIMER]: atMs } } : state;
  }
  return {
    ...commonRules(game),
    kind: "actions",
    isTicking: game.tick !== undefined,
    joinableSeats: game.onJoin ? game.seats.max : 0,
    away: game.awaySeconds ? { ms: game.awaySeconds * 1000, fewest: game.seats.min } : undefined,
    erasures: (state) => state.erasures ?? [],
    createState: (world, setup) => checked(withNextTick(engine.start(world, setup, 0))),
    apply(world, before, event): KitState {
      const state = { ...before, now: event.atMs };
      if (event.kind === "input") return checked(engine.act(world, state, event.seat, event.input));
      if (event.kind === "driver") return checked(engine.setVacant(world, state, event.seat, event.computer));
      return checked(
        event.name === TICK_TIMER
          ? withNextTick(engine.tick(world, state))
          : engine.fire(world, state, event.name),
      );
    },
    nextTimer: firstTimer,
    view: (_, state, seat) => viewOf(game, state, seat),
    reveal: (state) => state.game,
    think: game.computer && ((world, state, seat, random) => think(game, world, state, seat, random)),
    // A client does not have the file, and does not know how many latecomers have joined.
    predict:
      game.view || game.file || game.onJoin
        ? undefined
        : (world, view, { seat, input, atMs }): unknown => {
            const vacant = world.computers;
            const state = {
              game: view as object,
              dice: seedDice(0),
              now: Math.round(atMs),
              timers: {},
              vacant,
              byComputer: vacant,
              ending: null,
            };
            return engine.act(world, state, seat, input, UNPREDICTABLE).game;
          },
  };
}

interface TickingState extends KitState {
  readonly tick: number;
}

function realtimeRules(game: GameDefinition): RealtimeRules<KitWorld, TickingState, AnyInput> {
  const engine = new Engine(game);
  const { ticksPerSecond = DEFAULT_TICKS_PER_SECOND } = game;
  const countdownTicks = COUNTDOWN_SECONDS * ticksPerSecond;
  const timeAt = (tick: number): number => Math.round(((tick - countdownTicks) * 1000) / ticksPerSecond);
  /** Beside the states, because engines word their errors differently, and a checksum would differ too. */
  const failures = new WeakMap<KitState, Map<Action, unknown>>();

  function step(world: KitWorld, before: TickingState, events: readonly GameEvent<AnyInput>[]): TickingState {
    const tick = before.tick + 1;
    let state: KitState = { ...before, now: timeAt(tick) };
    let failed: Map<Action, unknown> | undefined;
    for (const event of events) {
      if (event.kind === "driver") state = engine.setVacant(world, state, event.seat, event.computer);
      else if (typeof event.input !== "number")
        try {
          state = checked(engine.act(world, state, event.seat, event.input));
        } catch (error) {
          failed = (failed ?? new Map()).set(event.input, error);
        }
    }
    for (
      let timer = firstTimer(state);
      timer && timer.atMs <= state.now && !state.ending;
      timer = firstTimer(state)
    )
      state = engine.fire(world, state, timer.name);
    if (tick > countdownTicks && !state.ending) state = engine.tick(world, state);
    const next = { ...state, tick };
    if (tick % ticksPerSecond === 1 || next.ending) checked(next);
    if (failed) failures.set(next, failed);
    return next;
  }

  return {
    ...commonRules(game),
    kind: "realtime",
    ticksPerSecond,
    countdownTicks,
    inputCount: 1,
    createState: (world, setup) => ({ ...checked(engine.start(world, setup, timeAt(0))), tick: 0 }),
    step,
    failuresOf: (state) => failures.get(state),
    view: (_, state) => state.game,
    createComputer(world, seat, random) {
      let last = { json: "", atMs: Number.NEGATIVE_INFINITY };
      return {
        think(state): Action | null {
          const action = think(game, world, state, seat, random);
          const json = JSON.stringify(action);
          if (action === null || (json === last.json && state.now - last.atMs < REPEAT_MS)) return null;
          last = { json, atMs: state.now };
          return action;
        },
      };
    },
  };
}

/** Only a real-time game with no secrets gives its state to clients. Any other keeps it, and its seed, on the server. */
export function rulesFor(game: GameDefinition): Rules {
  return game.tick && !game.view ? realtimeRules(game) : actionRules(game);
}
