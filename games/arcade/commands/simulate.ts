import { overBudgetText } from "../../../assets/text/arcade-game.ts";
import { terminalText } from "../../../assets/text/terminal.ts";
import { BadFile } from "../../../server/cli/bad-file.ts";
import { type Call, Exit, UsageError } from "../../../server/cli/command.ts";
import { readGameFile } from "../../../server/cli/files.ts";
import { readWhole } from "../../../server/cli/usage.ts";
import { printable } from "../../../server/printable.ts";
import { readInputKey } from "../rules/format/values.ts";
import { broughtMap } from "../rules/index.ts";
import { type Plan, planOf } from "../rules/plan.ts";
import { advanceRun, type Press, startRun } from "../rules/run.ts";
import { isOverBudget, type Run } from "../rules/state.ts";

const text = terminalText.simulate;

/** Over eight hours of play. */
const MAX_FRAME = 1_000_000;
const MAX_SEED = 0xffff_ffff;

interface PressRange extends Press {
  readonly from: number;
  readonly to: number;
}

function readPress(given: string): PressRange {
  const [, name = "", from, to = from] = /^(.+)@(\d+)(?:-(\d+))?$/.exec(given) ?? [];
  if (from === undefined || Number(to) < Number(from)) throw new UsageError(text.badPress(given));
  const key = readInputKey(name);
  if (key === undefined) throw new UsageError(text.badKey(name));
  return { key, from: Number(from), to: Number(to) };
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

export async function runSimulate({ args: [path = ""], flags, lists }: Call): Promise<Exit> {
  const lastFrame = readWhole("--frames", flags.get("frames") ?? "", MAX_FRAME);
  const seed = readWhole("--seed", flags.get("seed") ?? "0", MAX_SEED);
  const ranges = (lists.get("press") ?? []).map(readPress);
  const plan = planOf(broughtMap((await readGameFile(path, ["arcade"])).cleanText));
  const run = play(plan, seed, lastFrame, ranges);
  const cause = run.ending?.cause;
  if (isOverBudget(cause))
    throw new BadFile(path, [{ message: text.overBudget(run.frame + 1, overBudgetText(cause)) }]);
  const print = flags.has("json") ? asJson : asText;
  console.log(print(plan, run).map(printable).join("\n"));
  return Exit.success;
}
