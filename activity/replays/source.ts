import type { Replay } from "../../shared/replays/replay.ts";

/** A match that the server has, or one from a file. */
export type Source = { readonly matchId: string } | { readonly replay: Replay };
