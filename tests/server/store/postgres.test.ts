import { once } from "node:events";
import { connect, createServer } from "node:net";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { migrate } from "../../../server/store/migrate.ts";
import { migrations } from "../../../server/store/migrations/index.ts";
import { openPostgres, withUpkeep } from "../../../server/store/postgres.ts";
import { runMoulin } from "../../support/cli.ts";
import { hasPostgres, usePostgres } from "../../support/postgres.ts";
import { PASSWORD } from "../../support/postgres-server.ts";

const postgres = usePostgres();

async function open(url, queryMs = undefined) {
  const storage = await openPostgres(url, queryMs);
  onTestFinished(() => storage.close());
  return storage;
}

/** The way to a database, on which everything can fall silent with no connection closed. */
async function freezableWay(url) {
  const target = new URL(url);
  const sockets = [];
  let isFrozen = false;
  const server = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect(Number(target.port), target.hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.push(from.on("error", () => {}));
      from.on("data", (bytes) => isFrozen || to.write(bytes)).on("end", () => isFrozen || to.end());
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return {
    url: url.replace(`:${target.port}/`, `:${server.address().port}/`),
    freeze(frozen = true) {
      isFrozen = frozen;
    },
  };
}

const addCard = (db, message_id) => db.insertInto("cards").values({ message_id, note: "" }).execute();
const cardIds = async (db) =>
  (await db.selectFrom("cards").selectAll().execute()).map((row) => row.message_id);

describe.skipIf(!hasPostgres)("PostgreSQL", () => {
  test("an outage is reported, stops a start with one line, and loses nothing", async () => {
    const url = await postgres.newDatabase();
    const { db, recentFault } = await open(url);
    await addCard(db, "kept");
    expect(recentFault()).toBeNull();
    await postgres.stop();
    onTestFinished(postgres.start);
    await expect.poll(() => cardIds(db).catch(recentFault)).toMatch("ECONNREFUSED");
    expect(await runMoulin([], { DATABASE_URL: url })).toEqual({
      status: 1,
      output: "",
      errors: expect.stringMatching(
        /^Cannot open the database at DATABASE_URL: connect ECONNREFUSED [\d.:]+\n$/,
      ),
    });
    await postgres.start();
    expect(await cardIds(db)).toEqual(["kept"]);
  });

  test("a URL that is wrong is explained without its password", async () => {
    const url = await postgres.newDatabase();
    for (const [wrong, words] of [
      [url.replace(PASSWORD, "flour"), "password authentication failed"],
      [url.replace(`:${PASSWORD}`, ""), "the server asks for a password"],
      [`${url}_not`, "does not exist"],
      [url.replace(/:\d+\//, ":port/"), "not of the form"],
      ...["#", "/", "?"].map((sign) => [url.replace(PASSWORD, `12${sign}flour`), "Percent-encode"]),
    ]) {
      const { message } = await openPostgres(wrong).catch((error) => error);
      expect(message).toMatch(/^Cannot open the database at DATABASE_URL: .*\.$/);
      expect(message).toContain(words);
      expect(message).not.toContain("flour");
    }
  });

  test("a database that cannot hold every name is refused", async () => {
    const url = await postgres.newDatabase();
    await postgres.administer("create database latin template template0 encoding 'LATIN1'");
    await expect(openPostgres(url.replace(/\w+$/, "latin"))).rejects.toThrow("its encoding is LATIN1");
  });

  test("nodes that start together on an empty database migrate it once", async () => {
    const url = await postgres.newDatabase();
    const [{ db }] = await Promise.all(Array.from({ length: 6 }, () => open(url)));
    const applied = await db.selectFrom("moulin_migration").select("name").orderBy("name").execute();
    expect(applied.map(({ name }) => name)).toEqual(Object.keys(migrations));
  });

  test("a database from a newer version is refused with its rows as they were", async () => {
    const url = await postgres.newDatabase();
    const { db } = await open(url);
    await addCard(db, "kept");
    await db.insertInto("moulin_migration").values({ name: "9999-future", timestamp: "9999" }).execute();
    const changeTracker = () => db.selectFrom("moulin_migration").selectAll().orderBy("name").execute();
    const before = await changeTracker();
    await expect(openPostgres(url)).rejects.toThrow("a newer version of Moulin wrote it");
    expect([await changeTracker(), await cardIds(db)]).toEqual([before, ["kept"]]);
  });

  test("a migration may wait for longer than a query may", async () => {
    const url = await postgres.newDatabase();
    const { opening } = await withUpkeep(url, async (db) => {
      await migrate(db);
      const started = { opening: open(url, 500) };
      const waiting = sql`select 1 from pg_locks where not granted and clock_timestamp() - waitstart > interval '0.6 s'`;
      await expect.poll(async () => (await waiting.execute(db)).rows).toHaveLength(1);
      return started;
    });
    expect(await cardIds((await opening).db)).toEqual([]);
  });

  test("a connection that timed out in a transaction is not used again", async () => {
    const way = await freezableWay(await postgres.newDatabase());
    const { db } = await open(way.url, 500);
    const writing = db.transaction().execute(async (transaction) => {
      await addCard(transaction, "before");
      way.freeze();
      await addCard(transaction, "unheard").catch(() => way.freeze(false));
      await addCard(transaction, "after");
    });
    await expect(writing).rejects.toThrow("timeout");
    await db.transaction().execute((transaction) => addCard(transaction, "later"));
    expect(await cardIds(db)).toEqual(["later"]);
  });

  test("a connection that the server ends in a transaction reports why", async () => {
    const { db } = await open(await postgres.newDatabase());
    const writing = db.transaction().execute(async (transaction) => {
      await addCard(transaction, "before");
      await sql`select pg_terminate_backend(pg_backend_pid())`.execute(transaction);
    });
    await expect(writing).rejects.toMatchObject({ code: "57P01" });
    expect(await cardIds(db)).toEqual([]);
  });

  test("a lone write that has to wait too long is given up by the server, and never lands", async () => {
    const url = await postgres.newDatabase();
    const { db } = await open(url, 3000);
    await withUpkeep(url, async (other) => {
      await sql`lock table cards`.execute(other);
      await expect(addCard(db, "late")).rejects.toThrow("timeout");
    });
    expect(await cardIds(db)).toEqual([]);
  });

  test("closing does not wait for a frozen database", async () => {
    const way = await freezableWay(await postgres.newDatabase());
    const { db, sharing, close } = await open(way.url, 600_000);
    await cardIds(sharing.leaseDb);
    way.freeze();
    const reads = Promise.allSettled([cardIds(db), cardIds(db)]);
    await new Promise(setImmediate);
    await close();
    expect((await reads).map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  });
});
