import {
  type Action,
  type ActionEvent,
  HOST_MARK,
  type MatchResult,
  type MatchSetup,
  type Memory,
} from "../games/contract.ts";
import type { Random } from "../games/random.ts";
import { ActionLog } from "../netcode/action-log.ts";
import { asSent } from "../netcode/answers.ts";
import { checkDefinition, GameError } from "./define.ts";
import { type AnyGame, type Definition, KIT_VERSION } from "./definition.ts";
import type { KitState } from "./engine.ts";
import type { PartsOf } from "./match.ts";
import { actionRules } from "./rules.ts";

export interface MatchOptions<Game = AnyGame> {
  /** How many. By default, the fewest that the game allows. */
  readonly seats?: number;
  readonly options?: Partial<PartsOf<Game>["options"]>;
  /** The same seed gives the same dice. */
  readonly seed?: number;
  /** The clean text of a file that the host brought. */
  readonly file?: string;
  readonly memory?: Memory;
}

export function testSetup(
  game: Definition,
  { seats = game.seats.min, options = {}, seed = 1, file, memory }: MatchOptions,
): MatchSetup {
  if (!(seats >= game.seats.min && seats <= game.seats.max))
    throw new GameError(`The game seats ${game.seats.min} to ${game.seats.max}, not ${seats}.`);
  const wrong = Object.entries(options).find(
    ([name, value]) => !game.options?.[name]?.some((choice) => choice === value),
  );
  if (wrong) throw new GameError(`options.${wrong[0]} has no choice ${JSON.stringify(wrong[1])}.`);
  const chosen = Object.entries(game.options ?? {}).map(([name, [first]]) => [
    name,
    String(options[name] ?? first),
  ]);
  const kit = { version: KIT_VERSION, entropy: [] };
  return {
    gameId: game.id,
    rulesVersion: game.version,
    seed,
    options: Object.fromEntries(chosen),
    computers: Array(seats).fill(false),
    file,
    memory,
    kit,
  };
}

/** A match with no server and no clock. Seat 0 is the host's. */
export class TestMatch<Game = AnyGame> {
  readonly log: ActionLog;
  /** The match's time, in milliseconds. */
  now = 0;
  readonly #random: Random;

  constructor(log: ActionLog) {
    this.log = log;
    this.#random = { seed: log.setup.seed };
  }

  get state(): PartsOf<Game>["state"] {
    return (this.log.state as KitState).game;
  }

  get result(): MatchResult | null {
    return this.log.result;
  }

  /** What this seat is sent. Null is a spectator. */
  view(seat: number | null): PartsOf<Game>["view"] {
    const { rules, world, state } = this.log;
    return JSON.parse(JSON.stringify(rules.view(world, state, seat)));
  }

  /** Throws a `RelayError` with the rules' `reason` if they refuse. */
  act(seat: number, ...[name, payload]: PartsOf<Game>["action"]): void {
    if (this.log.computers[seat] === undefined) throw new GameError(`There is no seat ${seat}.`);
    const marked = `${seat === 0 ? HOST_MARK : ""}${name}`;
    this.#take({
      kind: "input",
      seat,
      input: asSent(payload === undefined ? [marked] : [marked, payload]),
      atMs: this.now,
    });
  }

  /** Plays what the game's computer would do in this seat, and returns that. */
  think(seat: number): PartsOf<Game>["action"] | null {
    const { rules, world, state } = this.log;
    const action: Action | null = rules.think?.(world, state, seat, this.#random) ?? null;
    if (action) this.#take({ kind: "input", seat, input: action, atMs: this.now });
    return action as PartsOf<Game>["action"] | null;
  }

  /** Lets time pass, with its timers and ticks. */
  wait(ms: number): void {
    this.now += ms;
    for (let timer = this.log.timerBy(this.now); timer; timer = this.log.timerBy(this.now)) this.#take(timer);
  }

  leave(seat: number): void {
    this.#take({ kind: "driver", seat, computer: true, atMs: this.now });
  }

  /** Someone comes back to this seat, or with none given a latecomer gets the next. */
  join(seat = this.log.computers.length): void {
    this.#take({ kind: "driver", seat, computer: false, atMs: this.now });
  }

  /** The server would send every view now, so a view that is not JSON fails here too. */
  #take(event: ActionEvent): void {
    this.log.take(event);
    const { rules, world, state, computers } = this.log;
    for (const seat of [null, ...computers.keys()]) rules.view(world, state, seat);
  }
}

export function startMatch<Game extends AnyGame>(
  game: Game,
  options: MatchOptions<Game> = {},
): TestMatch<Game> {
  const definition = checkDefinition(game);
  if ("rules" in definition)
    throw new GameError("startMatch is for defineGame. Call the rules of defineRules directly.");
  return new TestMatch(
    new ActionLog(actionRules(definition), testSetup(definition, options as MatchOptions)),
  );
}
