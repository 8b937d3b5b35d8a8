import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import Sqlite from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { isRefusedData } from "../../../server/store/faults.ts";
import { openSqlite } from "../../../server/store/sqlite.ts";
import { moulin, runMoulin } from "../../support/cli.ts";
import { scratchFolder } from "../../support/moulin.ts";

async function open(folder = scratchFolder()) {
  const storage = await openSqlite(folder);
  onTestFinished(() => storage.close());
  return storage;
}

const addCard = (db, message_id, note = "") => db.insertInto("cards").values({ message_id, note }).execute();
const cardIds = async (db) =>
  (await db.selectFrom("cards").selectAll().execute()).map((row) => row.message_id);

test("a second process on a folder is refused with one line, until the first is killed", async () => {
  const settings = { SANDBOX: "off", DATA_DIR: scratchFolder() };
  const first = moulin([], settings);
  const health = await first.printed(/Health +(\S+)/);
  expect(await runMoulin([], settings)).toEqual({
    status: 1,
    output: "",
    errors: expect.stringMatching(/^Cannot open .*: another Moulin process is using this folder.*\n$/),
  });
  expect((await fetch(health)).status).toBe(200);
  first.child.kill("SIGKILL");
  await first.status;
  expect(await cardIds((await open(settings.DATA_DIR)).db)).toEqual([]);
});

test("the lock holds within a process too, and closing leaves one whole file", async () => {
  const folder = scratchFolder();
  const first = await open(folder);
  expect(first.recentFault()).toBeNull();
  await expect(openSqlite(folder)).rejects.toThrow("another Moulin process");
  await addCard(first.db, "1");
  await first.close();
  expect(readdirSync(folder).sort()).toEqual(["moulin.db", "moulin.lock"]);
  expect(await cardIds((await open(folder)).db)).toEqual(["1"]);
});

test("what a newer version left in a crash is refused with every byte as it was", async () => {
  const [live, crashed] = [scratchFolder(), scratchFolder()];
  const { db } = await open(live);
  await db.insertInto("kysely_migration").values({ name: "9999-future", timestamp: "9999" }).execute();
  const names = ["moulin.db", "moulin.db-wal"];
  for (const name of names) copyFileSync(join(live, name), join(crashed, name));
  await expect(openSqlite(crashed)).rejects.toThrow("a newer version of Moulin wrote it");
  for (const name of names)
    expect(readFileSync(join(crashed, name)).equals(readFileSync(join(live, name))), name).toBe(true);
});

test.each([
  ["is passed on", (write) => write],
  ["is swallowed", (write) => write.catch(() => {})],
])("a full disk undoes its whole transaction and is named, if the error %s", async (_, handle) => {
  const { db, recentFault } = await open();
  await sql`pragma max_page_count = 100`.execute(db);
  const writing = db.transaction().execute(async (transaction) => {
    await addCard(transaction, "before");
    await handle(addCard(transaction, "large", "x".repeat(2 ** 20)));
    await addCard(transaction, "after");
  });
  await expect(writing).rejects.toMatchObject({ code: "SQLITE_FULL" });
  expect(recentFault()).toBe("database or disk is full");
  await db.transaction().execute((transaction) => addCard(transaction, "later"));
  expect(await cardIds(db)).toEqual(["later"]);
});

test("a commit that fails is rolled back, and the next one works", async () => {
  const { db, recentFault } = await open();
  const writing = db.transaction().execute(async (transaction) => {
    await sql`pragma defer_foreign_keys = on`.execute(transaction);
    await addCard(transaction, "undone");
    await transaction.insertInto("files").values({ lobby_id: "none", content: "" }).execute();
  });
  const error = await writing.catch((thrown) => thrown);
  expect([error.code, isRefusedData(error), recentFault()]).toEqual([
    "SQLITE_CONSTRAINT_FOREIGNKEY",
    true,
    null,
  ]);
  await db.transaction().execute((transaction) => addCard(transaction, "later"));
  expect(await cardIds(db)).toEqual(["later"]);
});

test("a write that another program locked out leaves the connection usable", async () => {
  const folder = scratchFolder();
  const { db } = await open(folder);
  const other = new Sqlite(join(folder, "moulin.db"));
  other.exec("begin immediate");
  await expect(db.deleteFrom("saves").execute()).rejects.toMatchObject({ code: "SQLITE_BUSY" });
  other.close();
  await db.transaction().execute((transaction) => addCard(transaction, "later"));
  expect(await cardIds(db)).toEqual(["later"]);
});

test("more kinds of statement than are kept prepared all go on working", async () => {
  const { db } = await open();
  for (let turn = 0; turn < 400; turn++) {
    const { rows } = await sql`select ${sql.lit(turn % 200)} + ${turn} as sum`.execute(db);
    expect(rows).toEqual([{ sum: (turn % 200) + turn }]);
  }
});
