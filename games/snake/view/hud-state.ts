import { type Ending, endingOf, isRoundOver, ROUND_TICKS, rankOf, type SnakeState } from "../rules/rules.ts";
import { type Crash, headOf, isAlive } from "../rules/snake.ts";
import { pointOf, type SnakeWorld, TICKS_PER_SECOND } from "../rules/world.ts";

const GO_TICKS = 0.5 * TICKS_PER_SECOND;
/** The last crash has the board to itself for this long, before the standings cover it. */
const BANNER_DELAY_TICKS = 0.6 * TICKS_PER_SECOND;
/** Names would hide the board, so they go once everyone has found their snake. */
const NAMED_STEPS = 5;
/** The classic shows its clock only when the snake is about to starve. */
const HUNGRY_SECONDS = 15;

export interface Row {
  readonly seat: number;
  readonly rank: number;
  readonly score: number;
  readonly roundScore: number;
  readonly length: number;
  readonly isOut: boolean;
  readonly isComputer: boolean;
}

/** Everything that the HUD shows. */
export interface HudState {
  readonly count: number | null;
  readonly round: number;
  readonly secondsLeft: number | null;
  /** Why the round's clock has jumped, if it has. */
  readonly timeCut: "waiting" | "computers" | null;
  /** Best first. */
  readonly rows: readonly Row[];
  readonly ownCrash: Crash | null;
  /** News then goes to the top of the board, so as not to hide the player's crash. */
  readonly isCrashLow: boolean;
  /** How the classic ended. */
  readonly ending: Ending | null;
  readonly isRoundOver: boolean;
  readonly showsStandings: boolean;
  readonly showsNames: boolean;
}

function timeCutOf(world: SnakeWorld, state: SnakeState): HudState["timeCut"] {
  if (world.isClassic || isRoundOver(state) || state.endTick === state.startTick + ROUND_TICKS) return null;
  return state.snakes.some((snake) => isAlive(snake) && !snake.computer) ? "waiting" : "computers";
}

/** `tick` is the one being drawn, so that "Go" shows as the snakes set off. */
export function hudState(world: SnakeWorld, state: SnakeState, seat: number | null, tick: number): HudState {
  const { snakes, round, startTick, endTick } = state;
  const own = seat === null ? undefined : snakes[seat];
  const isOver = isRoundOver(state);
  const seconds = Math.ceil((endTick - Math.max(startTick, state.tick)) / TICKS_PER_SECOND);
  const rows = snakes.map((snake, index) => ({
    seat: index,
    rank: rankOf(snakes, snake),
    score: snake.score,
    roundScore: snake.roundScore,
    length: snake.body.length,
    isOut: !isAlive(snake),
    isComputer: snake.computer,
  }));
  return {
    count: tick < startTick + GO_TICKS ? Math.max(0, Math.ceil((startTick - tick) / TICKS_PER_SECOND)) : null,
    round,
    secondsLeft: isOver || (world.isClassic && seconds > HUNGRY_SECONDS) ? null : seconds,
    timeCut: timeCutOf(world, state),
    rows: rows.sort((a, b) => a.rank - b.rank),
    ownCrash: own?.crash ?? null,
    isCrashLow: own !== undefined && !isAlive(own) && pointOf(world, headOf(own)).y > world.side / 2,
    ending: isOver && world.isClassic ? endingOf(state) : null,
    isRoundOver: isOver,
    showsStandings: round < world.rounds && state.tick >= endTick + BANNER_DELAY_TICKS,
    showsNames: state.steps < NAMED_STEPS || (isOver && !world.isClassic),
  };
}
