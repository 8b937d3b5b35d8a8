/** Both databases limit the parameters of one statement. */
const ROWS_PER_STATEMENT = 500;

/** Splits rows into as few groups as statements can take. No rows make no group. */
export function inGroups<Row>(rows: readonly Row[]): Row[][] {
  return Array.from({ length: Math.ceil(rows.length / ROWS_PER_STATEMENT) }, (_, index) =>
    rows.slice(index * ROWS_PER_STATEMENT, (index + 1) * ROWS_PER_STATEMENT),
  );
}
