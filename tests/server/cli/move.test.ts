import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { connect } from "moulin/client";
import { describe, expect, onTestFinished, test } from "vitest";
import { moveToPostgres } from "../../../server/cli/move/copy.ts";
import { openPostgres, withUpkeep } from "../../../server/store/postgres.ts";
import { openSqlite } from "../../../server/store/sqlite.ts";
import { moulin, runMoulin } from "../../support/cli.ts";
import { scratchFolder, startServer } from "../../support/moulin.ts";
import { OLD_ROWS, writeOldDatabase } from "../../support/old-database.ts";
import { hasPostgres, usePostgres } from "../../support/postgres.ts";

const postgres = usePostgres();

const refusal = (words) => ({ status: 1, output: "", errors: expect.stringMatching(words) });
const bytesIn = (folder) => readFileSync(join(folder, "moulin.db")).toString("base64");
const rowsOf = (url, table) => withUpkeep(url, (db) => db.selectFrom(table).selectAll().execute());

test("moving needs somewhere to go, and something to move", async () => {
  const move = (env) => runMoulin(["move-to-postgres"], env);
  expect(await Promise.all([move({}), move({ DATABASE_URL: "postgres://127.0.0.1/unused" })])).toEqual(
    [/^Set DATABASE_URL/, /^There is no database at/].map(refusal),
  );
});

describe.skipIf(!hasPostgres)("moving to PostgreSQL", () => {
  test("keeps a lobby and a sign-in, and is refused while either side is in use", async () => {
    const server = await startServer();
    const token = await server.guestToken("Zoë");
    const zoe = await server.connect({ token });
    const { code } = await zoe.createLobby({ metadata: { map: "forêt" } });
    const env = { DATA_DIR: server.dataDir, DATABASE_URL: await postgres.newDatabase() };
    const move = () => runMoulin(["move-to-postgres"], env);
    expect(await move()).toEqual(refusal(/another Moulin process is using this folder/));
    await server.stop();
    const before = bytesIn(server.dataDir);

    const node = await startServer({ env });
    expect(await move().finally(node.stop)).toEqual(refusal(/Moulin is running on the database/));
    expect(await move()).toEqual({ status: 0, output: expect.stringMatching(/ 1 {2}lobbies\n/), errors: "" });
    expect(await move()).toEqual(refusal(/already has rows/));
    expect(bytesIn(server.dataDir)).toBe(before);

    const url = await moulin([], { DATABASE_URL: env.DATABASE_URL }).printed(/guest +(\S+)/);
    const [again, bram] = await Promise.all(
      [{ token }, { guest: "Bram" }].map((auth) => connect({ url, auth })),
    );
    onTestFinished(() => void [again.close(), bram.close()]);
    expect(again.user).toEqual(zoe.user);
    expect(await bram.joinLobby(code)).toMatchObject({
      metadata: { map: "forêt" },
      members: [{ name: "Zoë" }, { name: "Bram" }],
    });
  });

  test("takes an older database whole, and leaves it old", async () => {
    const [folder, url] = [scratchFolder(), await postgres.newDatabase()];
    await writeOldDatabase(folder);
    const before = bytesIn(folder);
    const counts = await moveToPostgres(folder, url);
    await withUpkeep(url, async (db) => {
      for (const [table, row] of Object.entries(OLD_ROWS))
        expect(await db.selectFrom(table).selectAll().execute()).toMatchObject([row]);
      const tables = (await db.introspection.getTables()).map(({ name }) => name);
      expect([...Object.keys(counts), "moulin_migration"].sort()).toEqual(tables.sort());
    });
    expect(bytesIn(folder)).toBe(before);
    expect(readdirSync(folder).filter((name) => !name.startsWith("moulin."))).toEqual([]);
  });

  test("copies every page of a long table, or nothing if a row fails", async () => {
    const [folder, url] = [scratchFolder(), await postgres.newDatabase()];
    const pages = Array.from({ length: 450 }, (_, position) => ({
      match_id: "m",
      position,
      last_step: position,
      entries: "[]",
    }));
    const log = { match_id: "m", version: 1, lobby_id: "l", roster: "[]", setup: "{}", started_at: 1 };
    const { db, close } = await openSqlite(folder);
    await db.insertInto("match_logs").values(log).execute();
    await db.insertInto("match_pages").values(pages).execute();
    await close();

    await (await openPostgres(url)).close();
    const alter = (change) =>
      withUpkeep(url, (target) => sql.raw(`alter table match_pages ${change}`).execute(target));
    await alter("add constraint short check (position < 449)");
    await expect(moveToPostgres(folder, url)).rejects.toThrow('"short"');
    expect(await rowsOf(url, "match_logs")).toEqual([]);
    await alter("drop constraint short");
    expect(await moveToPostgres(folder, url)).toMatchObject({ match_logs: 1, match_pages: 450 });
    expect(await rowsOf(url, "match_pages")).toEqual(pages);
  });
});
