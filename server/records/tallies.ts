// Counting those ahead of someone would take longer the further down they are. So each board's merits are also
// counted in buckets of 1, 256, 256² and 256³, and a place is the sum of at most 255 buckets of each size.
import { type Compilable, type RawBuilder, sql } from "kysely";
import type { Database } from "../store/schema.ts";

const WIDEST = 24;
const NARROWER = [0, 8, 16];
const SHIFTS = sql.raw([...NARROWER, WIDEST].map((shift) => `select ${shift} as shift`).join(" union all "));

export const statement = (db: Database, raw: RawBuilder<unknown>): Compilable => ({
  compile: () => raw.compile(db),
});

/** Counts these rows of `record_totals` in, or out. Whatever changes them goes between an out and an in. */
export function tally(db: Database, direction: "in" | "out", totals: RawBuilder<boolean>): Compilable {
  return statement(
    db,
    sql`insert into record_tallies (scope, board_id, period, shift, bucket, players)
      select scope, board_id, period, shift, merit >> shift, ${sql.lit(direction === "in" ? 1 : -1)} * count(*)
      from record_totals cross join (${SHIFTS}) as shifts where ${totals} group by 1, 2, 3, 4, 5
      on conflict (scope, board_id, period, shift, bucket)
      do update set players = record_tallies.players + excluded.players`,
  );
}

export const dropEmptyTallies = (db: Database): Compilable =>
  statement(db, sql`delete from record_tallies where players = 0`);

function sum(shift: number, buckets: string): string {
  return `(select coalesce(sum(players), 0) from record_tallies as tallies
    where tallies.scope = totals.scope and tallies.board_id = totals.board_id and tallies.period = totals.period
    and shift = ${shift} and ${buckets})`;
}

const bucketAt = (shift: number): string => `(totals.merit >> ${shift})`;

/** The place of a row of `record_totals as totals`. */
export const PLACE = sql.raw<number>(
  [
    "1",
    sum(WIDEST, `bucket > ${bucketAt(WIDEST)}`),
    ...NARROWER.map((shift) =>
      sum(shift, `bucket > ${bucketAt(shift)} and bucket <= (${bucketAt(shift)} | 255)`),
    ),
  ].join(" + "),
);

/** How many people are on its board. */
export const PLAYERS = sql.raw<number>(sum(WIDEST, "true"));
