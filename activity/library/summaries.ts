import type { GameLibrary } from "../../shared/library.ts";
import type { FileSummary, GameClient } from "../game/view.ts";

/** Null where it cannot be had. A row is usable without it. */
export type SummaryOf = (id: string) => Promise<FileSummary | null>;

/** Each file is read once, and one at a time, so that a press on Play does not wait behind them all. */
export function summariesOf(library: GameLibrary, { loadWorkshop }: GameClient): SummaryOf {
  const known = new Map<string, Promise<FileSummary | null>>();
  let last: Promise<unknown> = Promise.resolve();
  async function fetchSummary(id: string): Promise<FileSummary | null> {
    const summarise = (await loadWorkshop?.())?.summarise;
    return summarise ? summarise(await library.read(id)) : null;
  }
  return (id) => {
    const summary = known.get(id) ?? last.then(() => fetchSummary(id)).catch(() => null);
    if (!known.has(id)) last = summary;
    known.set(id, summary);
    return summary;
  };
}
