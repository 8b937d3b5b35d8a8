import { useEffect, useState } from "preact/hooks";
import type { ProblemCode } from "../../assets/text/en/activity.ts";
import type { DailyBoard, DailyRequest, Ghost } from "../../shared/daily.ts";
import type { Party } from "../session/party.ts";
import type { Session } from "../session/session.ts";
import { codeOf } from "../ui/problem.ts";

const REFRESH_MS = 60_000;
const RETRY_MS = 3000;

function ask<Answer>({ lobby }: Party, request: DailyRequest): Promise<Answer> {
  return lobby.matchRequest(request) as Promise<Answer>;
}

export async function enterDaily(session: Session, party: Party): Promise<void> {
  const { code } = await ask<{ code: string }>(party, { action: "open-daily" });
  await session.moveTo(code);
}

/** Fetched again at midnight, so that a run which counts is never offered as practice. */
export function useBoard(party: Party): { board: DailyBoard | null; failure: ProblemCode | null } {
  const [board, setBoard] = useState<DailyBoard | null>(null);
  const [failure, setFailure] = useState<ProblemCode | null>(null);
  const { round } = party.night.value;
  const day = round.phase === "finished" ? party.match.value?.setup.daily?.day : undefined;
  const isUnstored = round.phase === "finished" && round.unstored;
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;
    async function fetchBoard(): Promise<void> {
      const answer = await ask<DailyBoard>(party, { action: "daily-board", day }).catch(codeOf);
      if (!isWanted) return;
      const hasFailed = typeof answer === "string";
      setFailure(hasFailed ? answer : null);
      if (!hasFailed) setBoard(answer);
      timer = setTimeout(fetchBoard, hasFailed ? RETRY_MS : Math.min(REFRESH_MS, answer.msUntilTomorrow));
    }
    void fetchBoard();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [party, day, isUnstored]);
  return { board, failure };
}

/** The day's best run, if the match is a daily one. A run is whole without it, so a failure is not reported. */
export function useGhost(party: Party): Ghost | undefined {
  const [ghost, setGhost] = useState<Ghost | null>(null);
  const day = party.match.value?.setup.daily?.day;
  useEffect(() => {
    if (day !== undefined) ask<Ghost | null>(party, { action: "daily-ghost", day }).then(setGhost, () => {});
  }, [party, day]);
  return ghost ?? undefined;
}
