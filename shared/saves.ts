import type { Facts } from "./files/format.ts";

/** Enough of a saved game to offer it. It is stored, hence the version. */
export interface SaveSummary {
  readonly version: 1;
  readonly fileName?: string;
  readonly fileHash?: string;
  /** Whether a move was ever taken back. Absent if that is not known. */
  readonly hadUndo?: boolean;
  readonly moves: number;
  readonly progress: Facts;
}
