import { BadFile, Exit, printable, readGameFile } from "moulin/game/command";
import { game } from "../game.ts";
import { broughtMap } from "../rules/index.ts";
import { type Plan, planOf } from "../rules/plan.ts";
import { advanceRun, type Press, startRun } from "../rules/run.ts";
import { isOverBudget, type Run } from "../rules/state.ts";
import { overBudgetText } from "../text/en/maps.ts";
import { simulateText } from "./text.ts";

const text = simulateText;

export interface PressRange extends Press {
  readonly from: number;
  readonly to: number;
}

export interface SimulateOptions {
  readonly frames: number;
  readonly seed?: number;
  readonly press?: readonly PressRange[];
  readonly json?: true;
}

function play(plan: Plan, seed: number, lastFrame: number, ranges: readonly PressRange[]): Run {
  let run = startRun(plan, seed);
  for (let frame = 0; frame <= lastFrame && run.ending === null; frame++) {
    const presses = ranges.filter(({ from, to }) => from <= frame && frame <= to);
    run = advanceRun(plan, run, presses);
  }
  return run;
}

function asJson({ map }: Plan, { frame, score, ending, actors }: Run): string[] {
  const named = map.actors.map(({ name }, type) => [
    name,
    actors[type]?.map(({ x, y, heading }) => ({ x, y, heading })),
  ]);
  const outcome = ending?.outcome ?? null;
  return [JSON.stringify({ frame, score, outcome, actors: Object.fromEntries(named) })];
}

const rounded = (value: number): number => Number(value.toFixed(4));

function asText({ map }: Plan, { frame, score, ending, actors }: Run): string[] {
  const lines = actors.flatMap((instances, type) => [
    `${map.actors[type]?.name}: ${instances.length}`,
    ...instances.map(({ x, y, heading }) => text.actor(rounded(x), rounded(y), rounded(heading))),
  ]);
  return [text.status(frame, score, ending?.outcome ?? null), ...lines];
}

export async function runSimulate(path: string, options: SimulateOptions): Promise<Exit> {
  const { frames, seed = 0, press = [] } = options;
  const plan = planOf(broughtMap((await readGameFile(path, [game])).cleanText));
  const run = play(plan, seed, frames, press);
  const cause = run.ending?.cause;
  if (isOverBudget(cause))
    throw new BadFile(path, [{ message: text.overBudget(run.frame + 1, overBudgetText(cause)) }]);
  const print = options.json ? asJson : asText;
  console.log(print(plan, run).map(printable).join("\n"));
  return Exit.success;
}
