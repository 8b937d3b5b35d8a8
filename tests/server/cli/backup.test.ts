import {
  copyFileSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { connect } from "moulin/client";
import { expect, onTestFinished, test } from "vitest";
import { openSqlite } from "../../../server/store/sqlite.ts";
import { folderWith, moulin, runMoulin } from "../../support/cli.ts";
import { scratchFolder, startServer } from "../../support/moulin.ts";

const refusal = (words) => ({ status: 1, output: "", errors: expect.stringMatching(words) });

test("a backup made while people play restores their lobby in a new folder", async () => {
  const server = await startServer();
  const lobby = await (await server.guest("Ada")).createLobby({ metadata: { left: "0", right: "0" } });
  let [stored, isPlaying] = [0, true];
  const playing = (async () => {
    for (; isPlaying; stored++) {
      await lobby.update({ metadata: { left: String(stored + 1), right: String(stored + 1) } });
      // Stays under the limit on requests.
      server.clock.skip(50);
    }
  })();
  await expect.poll(() => stored).toBeGreaterThan(0);
  const storedBefore = stored;
  const cwd = scratchFolder();
  const run = await runMoulin(["backup", "moulin.db", "--json"], {
    cwd,
    SANDBOX: "off",
    DATA_DIR: server.dataDir,
  });
  isPlaying = false;
  await playing;
  expect(stored).toBeGreaterThan(storedBefore);

  const { size, mode } = statSync(join(cwd, "moulin.db"));
  expect(JSON.parse(run.output)).toEqual({
    ok: true,
    file: expect.stringMatching(/moulin\.db$/),
    source: join(server.dataDir, "moulin.db"),
    bytes: size,
  });
  expect([run.status, mode & 0o777, readdirSync(cwd)]).toEqual([0, 0o600, ["moulin.db"]]);

  const url = await moulin([], { SANDBOX: "off", DATA_DIR: cwd }).printed(/guest +(\S+)/);
  const bram = await connect({ url, auth: { guest: "Bram" } });
  onTestFinished(() => bram.close());
  const { metadata, members } = await bram.joinLobby(lobby.code);
  expect([metadata.right, members.map(({ name }) => name)]).toEqual([metadata.left, ["Ada", "Bram"]]);
  expect(Number(metadata.left)).toBeGreaterThanOrEqual(storedBefore);
});

test("a backup put beside the log of a crashed server is refused until the log is gone", async () => {
  const [cwd, restored] = [scratchFolder(), scratchFolder()];
  const live = await openSqlite(join(cwd, "data/sandbox"));
  onTestFinished(live.close);
  await live.db.insertInto("cards").values({ message_id: "1", note: "" }).execute();
  const run = await runMoulin(["backup", join(restored, "moulin.db")], { cwd });
  expect(run.output).toMatch(/^Copied .*sandbox.moulin\.db to .* KiB\)\.\n$/);
  await live.db.deleteFrom("cards").execute();
  copyFileSync(join(cwd, "data/sandbox/moulin.db-wal"), join(restored, "moulin.db-wal"));

  await expect(openSqlite(restored)).rejects.toThrow(
    "moulin.db-wal belongs to the database that it replaced",
  );
  rmSync(join(restored, "moulin.db-wal"));
  const { db, close } = await openSqlite(restored);
  onTestFinished(close);
  expect(await db.selectFrom("cards").select("message_id").execute()).toEqual([{ message_id: "1" }]);
});

test("it replaces a file only when forced, and never the database", async () => {
  const cwd = folderWith({ "old.db": "mine" });
  await (await openSqlite(join(cwd, "data"))).close();
  symlinkSync(join(cwd, "data"), join(cwd, "link"));
  const backup = (...args) => runMoulin(["backup", ...args], { cwd, SANDBOX: "off" });
  expect(
    await Promise.all([
      backup("old.db"),
      backup("link/moulin.db", "--force"),
      backup("data/moulin.db-wal", "--force"),
      backup("data", "--force"),
      backup("nowhere/new.db"),
    ]),
  ).toEqual([/--force/, /in use/, /in use/, /not a plain file/, /no such folder/].map(refusal));
  expect(readFileSync(join(cwd, "old.db"), "utf8")).toBe("mine");
  expect((await backup("old.db", "--force")).status).toBe(0);
  expect(readFileSync(join(cwd, "old.db"), "latin1")).toMatch(/^SQLite format 3/);
});

test("with nothing that it can copy, it says why and leaves no file", async () => {
  const cwd = folderWith({ "old.db": "mine" });
  const garbled = scratchFolder();
  writeFileSync(join(garbled, "moulin.db"), "This is a shopping list.".repeat(99));
  const [absent, broken, postgres] = await Promise.all([
    runMoulin(["backup", "new.db"], { cwd }),
    runMoulin(["backup", "old.db", "--force"], { cwd, SANDBOX: "off", DATA_DIR: garbled }),
    runMoulin(["backup", "new.db", "--json"], { cwd, DATABASE_URL: "postgres://127.0.0.1/unused" }),
  ]);
  expect([absent, broken]).toEqual([/no database at .*DATA_DIR/, /not a database/].map(refusal));
  expect(JSON.parse(postgres.output)).toEqual({
    ok: false,
    problems: [{ message: expect.stringContaining("pg_dump") }],
  });
  expect([readdirSync(cwd), readFileSync(join(cwd, "old.db"), "utf8")]).toEqual([["old.db"], "mine"]);
});
