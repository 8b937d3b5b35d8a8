// One node on SQLite, killed and started again at once, as a supervisor would.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Kysely, SqliteDialect } from "kysely";
import Database from "libsql";
import { moulinNode } from "./programs.ts";
import { between } from "./run.ts";

const KILLS_PER_SIGTERM = 6;

function openDatabase(file) {
  const sqlite = new Database(file);
  // Kysely wants to know which statements return rows, and here all do.
  const prepare = (sql) => ({ reader: true, all: (values) => sqlite.prepare(sql).all(values) });
  return new Kysely({ dialect: new SqliteDialect({ database: { prepare, close: () => sqlite.close() } }) });
}

export async function single(run) {
  const random = run.newRandom();
  const node = await moulinNode(run, "node", { DATA_DIR: run.folder });
  await node.start();
  return {
    url: node.url,
    nodes: [node],
    defaultFaults: 50,

    async inflict(index, crowd) {
      run.begin("kill", node.name);
      await node.kill();
      await node.start();
      const isSigtermNext = index % KILLS_PER_SIGTERM === 0;
      // Now and then, the next kill lands in the middle of the recovery.
      if (!isSigtermNext && between(random, 1, 5) === 1) return sleep(between(random, 0, 1200));
      await crowd.recoverAndPlay();
      if (!isSigtermNext) return;
      run.begin("SIGTERM", node.name, true);
      await node.stop();
      await node.start();
      await crowd.recoverAndPlay();
    },

    database() {
      const db = openDatabase(join(run.folder, "moulin.db"));
      run.defer(() => db.destroy());
      return db;
    },
  };
}
