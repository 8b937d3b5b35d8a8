import { existsSync } from "node:fs";
import { terminalText } from "../../../assets/text/terminal/commands.ts";
import { printable } from "../../printable.ts";
import type { Environment } from "../../settings/env-file.ts";
import { readSettings } from "../../settings/settings.ts";
import { StartupError } from "../../startup-error.ts";
import { causeOf } from "../../store/faults.ts";
import { sqliteFile } from "../../store/sqlite.ts";
import { Exit } from "../command.ts";
import { moveToPostgres, TargetHasData, TargetInUse } from "./copy.ts";

const text = terminalText.move;

function explain(error: unknown, source: string): string {
  if (error instanceof StartupError) return error.message;
  if (error instanceof TargetInUse) return text.inUse;
  return error instanceof TargetHasData ? text.hasData(error.table) : text.failed(source, causeOf(error));
}

export async function runMove(environment: Environment): Promise<Exit> {
  const { dataDir, databaseUrl } = readSettings(environment);
  const source = sqliteFile(dataDir);
  if (databaseUrl === null) throw new StartupError(text.noUrl);
  if (!existsSync(source)) throw new StartupError(printable(terminalText.noDatabase(source)));
  const counts = await moveToPostgres(dataDir, databaseUrl).catch((error: unknown) => {
    throw new StartupError(printable(explain(error, source)));
  });
  for (const [table, rows] of Object.entries(counts)) if (rows > 0) console.log(text.table(table, rows));
  console.log(printable(text.done(source)));
  return Exit.success;
}
