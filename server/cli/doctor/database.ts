// Only reads, so that it is safe beside a running server and on a database that is in trouble.
import { constants, existsSync } from "node:fs";
import { access, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { Kysely, sql } from "kysely";
import { doctorText } from "../../../assets/text/terminal/doctor.ts";
import type { Settings } from "../../settings/settings.ts";
import { causeOf } from "../../store/faults.ts";
import { LOCK_FILE } from "../../store/folder-lock.ts";
import { NewerDatabase, needsMigrating } from "../../store/migrate.ts";
import { withUpkeep } from "../../store/postgres.ts";
import type { Database, Schema } from "../../store/schema.ts";
import { checkIntegrity, readSqlite, sqliteFile } from "../../store/sqlite.ts";
import { sqliteDialect } from "../../store/sqlite-dialect.ts";
import { dataFolder } from "../data-folder.ts";
import { type Finding, failed, ok } from "./finding.ts";

const ID = "database";
const text = doctorText.database;

const nearestExisting = (path: string): string => (existsSync(path) ? path : nearestExisting(dirname(path)));

async function firstUnwritable(folder: string): Promise<string | undefined> {
  const nearest = nearestExisting(folder);
  if (!(await stat(nearest)).isDirectory()) return nearest;
  for (const path of [nearest, ...[sqliteFile(folder), join(folder, LOCK_FILE)].filter(existsSync)]) {
    const isWritable = await access(path, constants.R_OK | constants.W_OK).then(
      () => true,
      () => false,
    );
    if (!isWritable) return path;
  }
  return undefined;
}

/** Where there is no log, even a read-only connection would create one and leave it behind. */
function readUntouched<Result>(file: string, read: (db: Database) => Promise<Result>): Promise<Result> {
  if (existsSync(`${file}-wal`)) return readSqlite(file, read);
  const dialect = sqliteDialect({ file: `${pathToFileURL(file)}?mode=ro&immutable=1`, readOnly: false });
  const db = new Kysely<Schema>({ dialect });
  return read(db).finally(() => db.destroy());
}

async function checkSqlite(folder: string): Promise<Finding> {
  const file = sqliteFile(folder);
  const unwritable = await firstUnwritable(folder);
  if (unwritable !== undefined) return failed(ID, text.unwritable(unwritable));
  if (!existsSync(file)) return ok(ID, text.absent(file));
  return readUntouched(file, async (db) => {
    await checkIntegrity(db);
    return ok(ID, (await needsMigrating(db)) ? text.behind(file) : text.ok(file));
  });
}

function checkPostgres(url: string): Promise<Finding> {
  return withUpkeep(url, async (db) => {
    if (!(await needsMigrating(db))) return ok(ID, text.ok("DATABASE_URL"));
    const { rows } = await sql`select 1 where has_schema_privilege(current_schema(), 'create')`.execute(db);
    return rows.length > 0 ? ok(ID, text.behind("DATABASE_URL")) : failed(ID, text.forbidden);
  });
}

export async function checkDatabase(settings: Settings): Promise<Finding> {
  const [url, folder] = [settings.databaseUrl, dataFolder(settings)];
  try {
    return await (url === null ? checkSqlite(folder) : checkPostgres(url));
  } catch (error) {
    if (error instanceof NewerDatabase) return failed(ID, text.newer);
    const cause = causeOf(error);
    return failed(ID, url === null ? text.damaged(sqliteFile(folder), cause) : text.unreachable(cause));
  }
}
