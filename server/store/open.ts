import type { Settings } from "../settings/settings.ts";
import type { Storage } from "./storage.ts";

/** Opens the database that the settings name, creating or migrating it as needed. */
export async function openStorage({
  dataDir,
  databaseUrl,
}: Pick<Settings, "dataDir" | "databaseUrl">): Promise<Storage> {
  return databaseUrl === null
    ? (await import("./sqlite.ts")).openSqlite(dataDir)
    : (await import("./postgres.ts")).openPostgres(databaseUrl);
}
