// Pages of a list that changes while it is read, and whose entries are on several nodes.
import { z } from "zod";

const DEFAULT_PAGE_SIZE = 100;
const MAX_PAGE_SIZE = 500;

/** An entry's key never changes, so a cursor stays good after its entry has gone. */
export type Keyed<Entry> = readonly [key: string, entry: Entry];

export interface PageRequest {
  readonly limit: number;
  /** The last key of the page before. */
  readonly cursor?: string;
}

export interface Page<Entry> {
  readonly entries: Entry[];
  /** Null on the last page. */
  readonly nextCursor: string | null;
}

const LIMIT_RULE = `expected a whole number from 1 to ${MAX_PAGE_SIZE}`;

export const pageFields = {
  limit: z.coerce
    .number(LIMIT_RULE)
    .int(LIMIT_RULE)
    .min(1, LIMIT_RULE)
    .max(MAX_PAGE_SIZE, LIMIT_RULE)
    .default(DEFAULT_PAGE_SIZE),
  cursor: z
    .string()
    .regex(/^\d{15}(\.[\w-]{1,64})+$/, "expected the nextCursor of an earlier page")
    .optional(),
};

/** Sorts by the time, and then by the ids. */
export const keyOf = (atMs: number, ...ids: string[]): string =>
  [String(atMs).padStart(15, "0"), ...ids].join(".");

/** One entry more than the page holds, which shows whether another page follows. */
export function candidatesFor<Entry>(
  { limit, cursor = "" }: PageRequest,
  all: Keyed<Entry>[],
): Keyed<Entry>[] {
  return all
    .filter(([key]) => key > cursor)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .slice(0, limit + 1);
}

/** An entry that two nodes both gave, as it moved between them, counts once. */
export function mergePage<Entry>(request: PageRequest, fromNodes: Keyed<Entry>[][]): Page<Entry> {
  const candidates = candidatesFor(request, [...new Map(fromNodes.flat())]);
  const page = candidates.slice(0, request.limit);
  return {
    entries: page.map(([, entry]) => entry),
    nextCursor: candidates.length > page.length ? (page.at(-1)?.[0] ?? null) : null,
  };
}
