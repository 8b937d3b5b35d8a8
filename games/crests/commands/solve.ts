import { terminalText } from "../../../assets/text/terminal.ts";
import { type Call, Exit, UsageError } from "../../../server/cli/command.ts";
import { analyse, review } from "../rules/analysis.ts";
import { readPosition } from "./position-file.ts";
import { asJson, asText } from "./report.ts";

const DEFAULT_SECONDS = 10;
/** A review never reaches the first move, so it takes all the time that it is given. */
const DEFAULT_REVIEW_SECONDS = 1;

function readSeconds(given: string | undefined): number | null {
  if (given === undefined) return null;
  if (/^\d*\.?\d+$/.test(given) && Number(given) > 0) return Number(given);
  throw new UsageError(terminalText.usage.notPositive("--seconds", given));
}

function deadlineIn(seconds: number): () => boolean {
  const deadline = performance.now() + seconds * 1000;
  return () => performance.now() >= deadline;
}

export async function runSolve({ args: [file = ""], flags }: Call): Promise<Exit> {
  const seconds = readSeconds(flags.get("seconds"));
  const position = await readPosition(file);
  const isOutOfTime = deadlineIn(seconds ?? DEFAULT_SECONDS);
  const analysis = analyse(position, isOutOfTime);
  const reviewed = [...review(position, seconds === null ? deadlineIn(DEFAULT_REVIEW_SECONDS) : isOutOfTime)];
  const print = flags.has("json") ? asJson : asText;
  console.log(print({ position, analysis, reviewed: reviewed.reverse() }));
  return Exit.success;
}
