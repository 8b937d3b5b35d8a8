import { Exit } from "moulin/game/command";
import { analyse, review } from "../rules/analysis.ts";
import { readPosition } from "./position-file.ts";
import { asJson, asText } from "./report.ts";

const DEFAULT_SECONDS = 10;
/** A review never reaches the first move, so it takes all the time that it is given. */
const DEFAULT_REVIEW_SECONDS = 1;

export interface SolveOptions {
  readonly seconds?: number;
  readonly json?: true;
}

function deadlineIn(seconds: number): () => boolean {
  const deadline = performance.now() + seconds * 1000;
  return () => performance.now() >= deadline;
}

export async function runSolve(file: string, options: SolveOptions): Promise<Exit> {
  const { seconds } = options;
  const position = await readPosition(file);
  const isOutOfTime = deadlineIn(seconds ?? DEFAULT_SECONDS);
  const analysis = analyse(position, isOutOfTime);
  const reviewed = [
    ...review(position, seconds === undefined ? deadlineIn(DEFAULT_REVIEW_SECONDS) : isOutOfTime),
  ];
  const print = options.json ? asJson : asText;
  console.log(print({ position, analysis, reviewed: reviewed.reverse() }));
  return Exit.success;
}
