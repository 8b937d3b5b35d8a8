// The SQLite driver is synchronous, so it runs on this thread, where no tick waits for it.
import { pathToFileURL } from "node:url";
import { parentPort, workerData } from "node:worker_threads";
import Database from "libsql";

export interface Source {
  readonly file: string;
  readonly readOnly: boolean;
}

export interface Statement {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

export type Outcome =
  | { readonly rows: unknown[]; readonly numAffectedRows?: bigint }
  | { readonly failure: string; readonly code: string | undefined; readonly inTransaction: boolean };

const KEPT_STATEMENTS = 128;
/** A backup shuts the server out only for the moment in which it opens the file, and the other way round. */
const BUSY_MS = 1000;

let database: Database.Database | undefined;
/** The least recently used comes first. */
const prepared = new Map<string, Database.Statement>();

// Opened by the first statement, so that a file which is no database fails as any statement does.
function open({ file, readOnly }: Source): Database.Database {
  const opened = new Database(readOnly ? `${pathToFileURL(file)}?mode=ro` : file);
  try {
    opened.exec(`pragma busy_timeout = ${BUSY_MS}`);
    if (!readOnly)
      opened.exec(
        "pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on; pragma secure_delete = on",
      );
    return opened;
  } catch (error) {
    opened.close();
    throw error;
  }
}

function prepare(sql: string): Database.Statement {
  database ??= open(workerData as Source);
  const statement = prepared.get(sql) ?? database.prepare(sql);
  prepared.delete(sql);
  prepared.set(sql, statement);
  const [oldest = ""] = prepared.keys();
  if (prepared.size > KEPT_STATEMENTS) prepared.delete(oldest);
  return statement;
}

/**
 * A write that was locked out stays in progress and blocks every commit, and libsql cannot reset it. So it is
 * run again where it must fail for good.
 */
function halt(statement: Database.Statement, values: unknown[]): void {
  database?.exec("pragma query_only = on");
  try {
    statement.all(values);
  } catch {
    // That was the aim.
  }
  database?.exec("pragma query_only = off");
}

function execute(statement: Database.Statement, values: unknown[]): Outcome {
  try {
    return statement.columns().length > 0
      ? { rows: statement.all(values) }
      : { rows: [], numAffectedRows: BigInt(statement.run(values).changes) };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code?.startsWith("SQLITE_BUSY")) halt(statement, values);
    throw error;
  }
}

function run({ sql, parameters }: Statement): Outcome {
  try {
    // Binding a boolean would abort the whole process.
    const values = parameters.map((value) => (typeof value === "boolean" ? Number(value) : value));
    return execute(prepare(sql), values);
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    return { failure: message, code, inTransaction: database?.inTransaction ?? false };
  }
}

parentPort?.on("message", (statement: Statement | null) => {
  if (statement !== null) return parentPort?.postMessage(run(statement));
  database?.close();
  parentPort?.close();
});
