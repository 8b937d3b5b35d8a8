// The SQLite driver is synchronous, so it runs on this thread, where no tick waits for it.
import { parentPort, workerData } from "node:worker_threads";
import Database from "libsql";

export interface Statement {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

export type Outcome = { readonly rows: unknown[] } | { readonly failure: string };

const database = new Database(workerData as string);
database.exec("pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on");

function run({ sql, parameters }: Statement): Outcome {
  try {
    // Binding a boolean would abort the whole process.
    const values = parameters.map((value) => (typeof value === "boolean" ? Number(value) : value));
    return { rows: database.prepare(sql).all(values) };
  } catch (error) {
    return { failure: error instanceof Error ? error.message : String(error) };
  }
}

parentPort?.on("message", (statement: Statement | null) => {
  if (statement !== null) return parentPort?.postMessage(run(statement));
  database.close();
  parentPort?.close();
});
