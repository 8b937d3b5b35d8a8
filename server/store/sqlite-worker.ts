// The SQLite driver is synchronous, so it runs on this thread, where no tick waits for it.
import { parentPort, workerData } from "node:worker_threads";
import Database from "libsql";

export interface Statement {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

export type Outcome = { readonly rows: unknown[] } | { readonly failure: string };

let database: Database.Database | undefined;

// Opened by the first statement, so that a file which is no database fails as any statement does.
function open(): Database.Database {
  const opened = new Database(workerData as string);
  opened.exec("pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on");
  return opened;
}

function run({ sql, parameters }: Statement): Outcome {
  try {
    database ??= open();
    // Binding a boolean would abort the whole process.
    const values = parameters.map((value) => (typeof value === "boolean" ? Number(value) : value));
    return { rows: database.prepare(sql).all(values) };
  } catch (error) {
    return { failure: (error as Error).message };
  }
}

parentPort?.on("message", (statement: Statement | null) => {
  if (statement !== null) return parentPort?.postMessage(run(statement));
  database?.close();
  parentPort?.close();
});
