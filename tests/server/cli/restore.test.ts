import { copyFileSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openSqlite } from "../../../server/store/sqlite.ts";
import { runMoulin } from "../../support/cli.ts";
import { scratchFolder, startServer } from "../../support/moulin.ts";

const refusal = (words) => ({ status: 1, output: "", errors: expect.stringMatching(words) });

async function cardsIn(folder) {
  const { db, close } = await openSqlite(folder);
  const rows = await db
    .selectFrom("cards")
    .select("message_id")
    .orderBy("message_id")
    .execute()
    .finally(close);
  return rows.map(({ message_id }) => message_id);
}

/** A running server with a backup of its first card. A second came after that, and is still in the log. */
async function backedUp() {
  const server = await startServer();
  const cwd = scratchFolder();
  const run = (args, more = {}) =>
    runMoulin(args, { cwd, SANDBOX: "off", DATA_DIR: server.dataDir, ...more });
  const addCard = (message_id) => server.db().insertInto("cards").values({ message_id, note: "" }).execute();
  await addCard("1");
  await run(["backup", "monday.db"]);
  await addCard("2");
  return { ...server, cwd, run };
}

test("a backup takes the place of a crashed server's database, which is kept whole and can be restored in turn", async () => {
  const { run, dataDir } = await backedUp();
  const DATA_DIR = scratchFolder();
  for (const name of ["moulin.db", "moulin.db-wal"]) copyFileSync(join(dataDir, name), join(DATA_DIR, name));
  const { ok, kept } = JSON.parse((await run(["restore", "monday.db", "--json"], { DATA_DIR })).output);
  expect([ok, await cardsIn(DATA_DIR)]).toEqual([true, ["1"]]);
  expect(await run(["restore", kept], { DATA_DIR })).toMatchObject({
    status: 0,
    output: expect.stringContaining("is kept"),
  });
  expect(await cardsIn(DATA_DIR)).toEqual(["1", "2"]);
});

test("it restores over a ruined database, and into a folder that does not exist yet", async () => {
  const { run, cwd } = await backedUp();
  const ruined = scratchFolder();
  writeFileSync(join(ruined, "moulin.db"), "ruined");
  const { kept } = JSON.parse((await run(["restore", "monday.db", "--json"], { DATA_DIR: ruined })).output);
  expect([readFileSync(kept, "utf8"), await cardsIn(ruined)]).toEqual(["ruined", ["1"]]);
  expect((await run(["restore", "monday.db"], { DATA_DIR: join(cwd, "new") })).status).toBe(0);
  expect(await cardsIn(join(cwd, "new"))).toEqual(["1"]);
});

test("what cannot be restored is refused with its cause, and nothing changes", async () => {
  const { run, cwd, dataDir, stop } = await backedUp();
  expect(await run(["restore", "monday.db"])).toEqual(refusal(/another Moulin process/));
  await stop();
  const before = readdirSync(dataDir);
  writeFileSync(join(cwd, "notes.txt"), "These are no database. ".repeat(20));
  writeFileSync(join(cwd, "empty.db"), "");
  copyFileSync(join(cwd, "monday.db"), join(cwd, "half.db"));
  truncateSync(join(cwd, "half.db"), 20_000);
  const cases = [
    ["absent.db", /no such file/],
    [".", /a folder/],
    ["notes.txt", /not a database/],
    ["empty.db", /not one of Moulin's databases/],
    ["half.db", /malformed|damaged/],
    [join(dataDir, "moulin.db"), /the database itself/],
  ];
  for (const [file, words] of cases) expect(await run(["restore", file])).toEqual(refusal(words));
  expect(await run(["restore", "monday.db"], { DATABASE_URL: "postgres://127.0.0.1/unused" })).toEqual(
    refusal(/pg_restore/),
  );
  expect([readdirSync(dataDir), await cardsIn(dataDir)]).toEqual([before, ["1", "2"]]);
});
