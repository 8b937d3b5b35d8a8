import { once } from "node:events";
import { Worker } from "node:worker_threads";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { bundled } from "../paths.ts";
import type { Outcome, Statement } from "./sqlite-worker.ts";

/** One connection, lent to one caller at a time, so that at most one statement is ever with the worker. */
function workerDriver(file: string): Driver {
  const worker = new Worker(bundled("server", "sqlite-worker.js"), { workerData: file });
  const exited = new Promise((resolve) => worker.once("exit", resolve));
  let crash: Error | undefined;
  worker.on("error", (error) => {
    crash = error;
  });

  const connection: DatabaseConnection = {
    async executeQuery<Row>({ sql, parameters }: Statement): Promise<QueryResult<Row>> {
      if (crash !== undefined) throw crash;
      worker.postMessage({ sql, parameters });
      const [outcome] = (await once(worker, "message")) as [Outcome];
      if ("failure" in outcome) throw new Error(outcome.failure);
      return { rows: outcome.rows as Row[] };
    },
    streamQuery(): never {
      throw new Error("The SQLite worker does not stream.");
    },
  };
  const runner = (sql: string) => async (): Promise<void> => {
    await connection.executeQuery(CompiledQuery.raw(sql));
  };

  let lastTurn = Promise.resolve();
  let endTurn = (): void => {};
  async function acquireConnection(): Promise<DatabaseConnection> {
    const earlierTurn = lastTurn;
    let end = endTurn;
    lastTurn = new Promise((resolve) => {
      end = resolve;
    });
    await earlierTurn;
    endTurn = end;
    return connection;
  }

  return {
    init: async () => {},
    acquireConnection,
    releaseConnection: async () => endTurn(),
    beginTransaction: runner("begin immediate"),
    commitTransaction: runner("commit"),
    rollbackTransaction: runner("rollback"),
    async destroy(): Promise<void> {
      await acquireConnection();
      crash ??= new Error("The database is closed.");
      endTurn();
      worker.postMessage(null);
      await exited;
    },
  };
}

/** SQLite can undo a schema change, though Kysely does not assume so. A failed migration then leaves no trace. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function sqliteDialect(file: string): Dialect {
  return {
    createDriver: () => workerDriver(file),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (database) => new SqliteIntrospector(database),
  };
}
