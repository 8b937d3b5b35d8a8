// Plays matches at random, and each step of them twice. Recovery, replays and prediction all rely on the two agreeing.
import type {
  Action,
  ActionEvent,
  ActionRules,
  GameEvent,
  MatchSetup,
  RealtimeRules,
} from "../games/contract.ts";
import { pick, type Random, randomBelow } from "../games/random.ts";
import { ActionLog } from "../netcode/action-log.ts";
import { RelayError } from "../protocol/errors.ts";
import { checkDefinition, GameError } from "./define.ts";
import type { AnyGame, GameDefinition } from "./definition.ts";
import type { PartsOf } from "./match.ts";
import { actionRules } from "./rules.ts";
import { testSetup } from "./test-match.ts";

export interface ContractOptions<Game = AnyGame> {
  /** Actions to try, beside the computer's. Without either, each action is tried with a few small numbers. */
  readonly actions?: readonly PartsOf<Game>["action"][];
}

const MATCHES = 8;
const STEPS = 400;
const FORBIDDEN = [
  [Math, "random", "Math.random()", "context.random"],
  [Date, "now", "Date.now()", "context.now"],
] as const;

/** Null if they are the same. */
function firstDifference(first: unknown, second: unknown, path: string): string | null {
  if (JSON.stringify(first) === JSON.stringify(second)) return null;
  const [a, b] = [first, second] as [Record<string, unknown>, Record<string, unknown>];
  const keys = typeof a === "object" && typeof b === "object" && a && b ? Object.keys({ ...a, ...b }) : [];
  const inner = keys
    .map((key) => firstDifference(a[key], b[key], Array.isArray(a) ? `${path}[${key}]` : `${path}.${key}`))
    .find(Boolean);
  return inner ?? `${path} was ${JSON.stringify(first)}, and then ${JSON.stringify(second)}`;
}

function withoutChance<Value>(run: () => Value): Value {
  const restorers = FORBIDDEN.map(([holder, name, call, cure]) => {
    const original = Reflect.get(holder, name);
    Reflect.set(holder, name, () => {
      throw new GameError(`It is not deterministic: it calls ${call}. Use ${cure}.`);
    });
    return () => Reflect.set(holder, name, original);
  });
  try {
    return run();
  } finally {
    for (const restore of restorers) restore();
  }
}

/** Runs a step on a state, and again on a copy that has been through JSON, as after a crash. A refusal passes through. */
function twice<State>(label: string, state: State, step: (state: State) => State): State {
  try {
    const copy = JSON.parse(JSON.stringify(state ?? null));
    const [first, second] = withoutChance(() => [step(state), step(copy)]);
    const difference = firstDifference(first, second, "state")?.replace(/^state\.game/, "state");
    if (difference)
      throw new GameError(
        `It is not deterministic: ${difference}. Rules may use only their state and their context.`,
      );
    return first;
  } catch (cause) {
    if (cause instanceof RelayError) throw cause;
    throw new GameError(`${label} failed. ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

function describe(event: ActionEvent): string {
  if (event.kind === "timer") return event.name === "" ? "tick" : `the timer ${event.name}`;
  return event.kind === "input"
    ? `seat ${event.seat}: ${JSON.stringify(event.input)}`
    : `seat ${event.seat} ${event.computer ? "leaves" : "returns"}`;
}

/** Returns how many actions stood. */
function playActions(
  game: GameDefinition,
  setup: MatchSetup,
  samples: readonly Action[],
  label: (step: string) => string,
): number {
  const rules: ActionRules = actionRules(game);
  const random: Random = { seed: setup.seed };
  twice(label("setup"), null, () => rules.createState(rules.createWorld(setup), setup));
  const log = new ActionLog(rules, setup);
  const guesses = Object.keys(game.actions).flatMap((name): Action[] => [
    [name],
    [name, 0],
    [name, 1],
    [name, 2],
  ]);
  const isGuessing = samples.length === 0 && !rules.think;
  let [step, stood] = [0, 0];

  function take(event: ActionEvent): void {
    try {
      twice(label(`step ${step + 1} (${describe(event)})`), log.state, (state) => {
        const next = rules.apply(log.world, state, event);
        for (const seat of [null, ...setup.computers.keys()]) rules.view(log.world, next, seat);
        return next;
      });
    } catch (error) {
      // A guessed payload may well make an action throw, which costs only that action.
      const isOurGuess =
        isGuessing && event.kind === "input" && Object((error as Error).cause).name !== "GameError";
      if (error instanceof RelayError && error.reason === "no-such-action")
        throw new GameError(`${label(describe(event))} names no action of the game.`);
      if (error instanceof RelayError || isOurGuess) return;
      throw error;
    }
    log.take(event);
    step++;
    if (event.kind === "input") stood++;
  }

  for (let round = 0, atMs = 0; round < STEPS && log.result === null; round++) {
    // Now and then nobody acts, so that long timers run out too.
    atMs = Math.max(atMs + 100, randomBelow(random, 20) === 0 ? (rules.nextTimer(log.state)?.atMs ?? 0) : 0);
    for (let timer = log.timerBy(atMs); timer; timer = log.timerBy(atMs)) take(timer);
    if (log.result !== null) break;
    const seat = randomBelow(random, setup.computers.length);
    const choices = [
      ...(isGuessing ? guesses : samples),
      ...[rules.think?.(log.world, log.state, seat, random)].filter(
        (action) => action !== null && action !== undefined,
      ),
    ];
    if (randomBelow(random, 200) === 0) take({ kind: "driver", seat, computer: !log.computers[seat], atMs });
    else if (choices.length > 0) take({ kind: "input", seat, input: pick(random, choices) as Action, atMs });
  }
  return stood;
}

function playTicks(rules: RealtimeRules, setup: MatchSetup, label: (step: string) => string): void {
  const random: Random = { seed: setup.seed };
  const world = rules.createWorld(setup);
  let state = twice<unknown>(label("createState"), null, () =>
    rules.createState(rules.createWorld(setup), setup),
  );
  for (let tick = 1; tick <= STEPS && rules.result(world, state) === null; tick++) {
    const events: GameEvent[] = [
      {
        kind: "input",
        seat: randomBelow(random, setup.computers.length),
        input: randomBelow(random, rules.inputCount),
      },
    ];
    state = twice(label(`tick ${tick}`), state, (before) => rules.step(world, before, events));
  }
}

/** Throws a `GameError` that names the first step that throws, is not deterministic, or leaves something that is not JSON. */
export function checkContract<Game extends AnyGame>(
  game: Game,
  { actions = [] }: ContractOptions<Game> = {},
): void {
  const definition = checkDefinition(game);
  let stood = 0;
  for (let seed = 1; seed <= MATCHES; seed++) {
    const seats = definition.seats[seed % 2 === 0 ? "max" : "min"];
    const options = Object.fromEntries(
      Object.entries(definition.options ?? {}).map(([name, list]) => [name, list[(seed >> 1) % list.length]]),
    );
    const setup = testSetup(definition, { seats, seed, options });
    const label = (step: string): string => `With ${JSON.stringify({ seats, seed, options })}, ${step}`;
    if ("rules" in definition) playTicks(definition.rules, setup, label);
    else stood += playActions(definition, setup, actions as readonly Action[], label);
  }
  if (stood === 0 && "actions" in definition && Object.keys(definition.actions).length > 0)
    throw new GameError(
      'Every action that was tried threw or was refused. Pass some that should stand, as in { actions: [["bid", 3]] }.',
    );
}
