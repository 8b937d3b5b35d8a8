// How a member of a lobby gets replays from the server. docs/match-protocol.md describes the requests.
import type { MatchResult, MatchSetup } from "../games/contract.ts";
import { RelayError } from "../protocol/errors.ts";
import type { Replay } from "./replay.ts";

export type ReplayRequest =
  | { readonly action: "list-replays" }
  | { readonly action: "read-replay"; readonly matchId: string }
  | { readonly action: "read-replay-log"; readonly matchId: string; readonly from: number };

export interface RecentReplay {
  readonly matchId: string;
  readonly gameId: string;
  readonly endedAt: number;
  /** As in `Replay`. */
  readonly names: Replay["names"];
}

export interface ReplayHead {
  readonly setup: MatchSetup;
  readonly result: MatchResult;
  readonly names: Replay["names"];
  /** The first seat that the asker held. */
  readonly ownSeat: number | null;
  readonly lastStep: number;
  /** The log's entries are JSON text of this length, which comes in parts. */
  readonly logLength: number;
}

export type FetchedReplay = Omit<ReplayHead, "logLength"> & Pick<Replay, "entries">;

interface Asker {
  matchRequest(request: ReplayRequest): Promise<unknown>;
}

/** Long enough for the asker's allowance to earn back a part or two. */
const RETRY_MS = 500;
const MOST_RETRIES = 30;

/** A long log costs more than the asker's allowance holds, so a refusal for that means to wait. */
async function askPatiently<Answer>(lobby: Asker, request: ReplayRequest): Promise<Answer> {
  for (let retries = 0; ; retries++) {
    try {
      return (await lobby.matchRequest(request)) as Answer;
    } catch (error) {
      if (!(error instanceof RelayError && error.code === "rate-limited") || retries === MOST_RETRIES)
        throw error;
      await new Promise<void>((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

export function listReplays(lobby: Asker): Promise<RecentReplay[]> {
  return askPatiently(lobby, { action: "list-replays" });
}

/** `onProgress` is told the share that has come before each part, and may throw to give up. */
export async function fetchReplay(
  lobby: Asker,
  matchId: string,
  onProgress?: (share: number) => void,
): Promise<FetchedReplay> {
  const { logLength, ...head } = await askPatiently<ReplayHead>(lobby, { action: "read-replay", matchId });
  let log = "";
  while (log.length < logLength) {
    onProgress?.(log.length / logLength);
    log += await askPatiently<string>(lobby, { action: "read-replay-log", matchId, from: log.length });
  }
  return { ...head, entries: JSON.parse(log) };
}
