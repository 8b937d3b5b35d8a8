import { afterAll, beforeAll } from "vitest";
import { NO_POSTGRES, postgresPrograms, startPostgres } from "./postgres-server.ts";

export const hasPostgres = postgresPrograms !== undefined;
if (!hasPostgres) {
  if (process.env.CI === "true") throw new Error(`No PostgreSQL was found. ${NO_POSTGRES}`);
  process.stderr.write(`Skipping PostgreSQL tests. ${NO_POSTGRES}\n`);
}

/** One instance for the file or `describe` that calls this. Its tests skip unless `hasPostgres`. */
export function usePostgres(options = {}) {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    if (hasPostgres) postgres = await startPostgres(options);
  });
  afterAll(() => postgres?.close());
  return {
    newDatabase: () => postgres.newDatabase(),
    administer: (statement) => postgres.administer(statement),
    certificate: () => postgres.certificate,
    stop: () => postgres.stop(),
    start: () => postgres.start(),
  };
}
