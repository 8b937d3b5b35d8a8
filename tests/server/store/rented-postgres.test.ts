// PostgreSQL as people rent and share it: behind a pooler, with a provider's certificate, and beside other applications.
import { Migrator, sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { migrations } from "../../../server/store/migrations/index.ts";
import { openPostgres } from "../../../server/store/postgres.ts";
import { openPool } from "../../../server/store/postgres-pool.ts";
import { moulin, runMoulin } from "../../support/cli.ts";
import { startServer } from "../../support/moulin.ts";
import { behindPgBouncer, hasPgBouncer } from "../../support/pgbouncer.ts";
import { layStone, playTogether } from "../../support/playing.ts";
import { hasPostgres, usePostgres } from "../../support/postgres.ts";

const postgres = usePostgres({ tls: true });

function connectTo(connectionString) {
  const { db, close } = openPool({ connectionString, max: 1 }, { statementMs: 0, idleInTransactionMs: 0 });
  onTestFinished(close);
  return { db, run: async (statement) => (await sql.raw(statement).execute(db)).rows };
}

const opens = async (url) => (await openPostgres(url)).close();
const oneLine = (words) => ({
  status: 1,
  output: "",
  errors: expect.stringMatching(new RegExp(`^[^\n]*${words}[^\n]*\n$`)),
});
const start = (DATABASE_URL) => runMoulin([], { DATABASE_URL });
const migrateWithKysely = (db, own) =>
  new Migrator({ db, provider: { getMigrations: async () => own } }).migrateToLatest();

describe.skipIf(!hasPostgres || !hasPgBouncer)("behind PgBouncer", () => {
  test.each(["session", "transaction"])(
    "in %s mode, a match is played, and no lock or setting outlives us",
    async (mode) => {
      const direct = await postgres.newDatabase();
      const DATABASE_URL = await behindPgBouncer(direct, mode);
      const server = await startServer({ env: { DATABASE_URL } });
      await layStone(await playTogether([await server.guest("Ada"), await server.guest("Bram")], "crests"));
      await server.stop();
      expect(await connectTo(direct).run("select 1 from pg_locks where locktype = 'advisory'")).toEqual([]);
      expect(
        await connectTo(DATABASE_URL).run("select current_setting('statement_timeout') as limit"),
      ).toEqual([{ limit: "0" }]);
      await server.start();
      await expect.poll(server.health).toMatchObject({ ok: true, lobbies: 1 });
    },
  );

  test("data is moved in through it, right after a node has been there", async () => {
    const DATABASE_URL = await behindPgBouncer(await postgres.newDatabase(), "transaction");
    const [source, node] = [await startServer(), await startServer({ env: { DATABASE_URL } })];
    await (await source.guest("Ada")).createLobby();
    await Promise.all([source.stop(), node.stop()]);
    expect(await runMoulin(["move-to-postgres"], { DATABASE_URL, DATA_DIR: source.dataDir })).toMatchObject({
      status: 0,
      errors: "",
    });
  });

  test("statement mode stops the start with the cure", async () => {
    const url = await behindPgBouncer(await postgres.newDatabase(), "statement");
    expect(await start(url)).toEqual(oneLine("pool_mode to transaction"));
  });
});

describe.skipIf(!hasPostgres)("with the provider's own certificate", () => {
  test("sslmode=require stops with one line, and each cure that it names works", async () => {
    const url = await postgres.newDatabase();
    expect(await start(`${url}?sslmode=require`)).toEqual(oneLine("sslrootcert=.*sslmode=no-verify"));
    await opens(`${url}?sslmode=no-verify`);
    const withCa = `${url}?sslrootcert=${postgres.certificate()}&sslmode=`;
    expect(await start(`${withCa}require`)).toEqual(oneLine("another host name.*sslmode=verify-ca"));
    const run = moulin([], { DATABASE_URL: `${withCa}verify-ca` });
    await run.printed(/(is running)/);
    expect(run.errors).toBe("");
    expect(await start(`${url}?sslrootcert=/absent.pem`)).toEqual(oneLine("Check the URL's sslrootcert"));
  });
});

describe.skipIf(!hasPostgres)("in a database that others use", () => {
  test("another application's migrations are left alone, before ours and after", async () => {
    const url = await postgres.newDatabase();
    const { db } = connectTo(url);
    const theirs = { "2024-shop": { up: async () => {} } };
    await migrateWithKysely(db, theirs);
    await opens(url);
    await opens(url);
    expect(
      (await migrateWithKysely(db, { ...theirs, "2025-shop": { up: async () => {} } })).error,
    ).toBeUndefined();
  });

  test("a table with the name of one of ours stops the start, changes nothing, and the cure works", async () => {
    const url = await postgres.newDatabase();
    const { run } = connectTo(url);
    await run("create table files as select 'theirs' as owner");
    expect(await start(url)).toEqual(oneLine('"files" already exists.*CREATE SCHEMA AUTHORIZATION'));
    expect(await run("select tablename from pg_tables where schemaname = 'public'")).toEqual([
      { tablename: "files" },
    ]);
    await run("create schema authorization moulin");
    await opens(url);
    expect(await run("select * from public.files")).toEqual([{ owner: "theirs" }]);
  });

  test("one that an earlier release began goes on, even under a lock which that release left behind", async () => {
    const url = await postgres.newDatabase();
    const { db, run } = connectTo(url);
    await migrateWithKysely(db, Object.fromEntries(Object.entries(migrations).slice(0, 3)));
    await run(`select pg_advisory_lock(${0x6d6f756c696e})`);
    await opens(url);
    expect(await run("select name from kysely_migration")).toHaveLength(Object.keys(migrations).length);
  });
});
