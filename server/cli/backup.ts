import { existsSync, rmSync, type Stats } from "node:fs";
import { stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { terminalText } from "../../assets/text/terminal/commands.ts";
import { printable } from "../printable.ts";
import type { Environment } from "../settings/env-file.ts";
import { readSettings } from "../settings/settings.ts";
import { copySqlite, partialName } from "../store/backup.ts";
import { causeOf } from "../store/faults.ts";
import { LOCK_FILE } from "../store/folder-lock.ts";
import { restoreSqlite } from "../store/restore.ts";
import { sqliteFile } from "../store/sqlite.ts";
import { BadFile } from "./bad-file.ts";
import { Exit, STOP_SIGNALS, type Switches } from "./command.ts";
import { dataFolder } from "./data-folder.ts";
import { codeOf } from "./files.ts";

const text = terminalText.backup;

const find = (path: string): Promise<Stats | null> => stat(path).catch(() => null);

async function isSame(one: string, other: string): Promise<boolean> {
  const [first, second] = await Promise.all([find(one), find(other)]);
  return first !== null && first.ino === second?.ino && first.dev === second.dev;
}

/** By any path or link. A file with a log beside it is some server's database too. */
async function isLive(target: string, folder: string): Promise<boolean> {
  const source = sqliteFile(folder);
  const isOwnName = [
    source,
    `${source}-wal`,
    `${source}-shm`,
    `${source}-journal`,
    join(folder, LOCK_FILE),
  ].some((own) => basename(own) === basename(target).toLowerCase());
  if (isOwnName && (await isSame(dirname(target), folder))) return true;
  return existsSync(`${target}-wal`) || isSame(target, source);
}

async function objection(target: string, folder: string, isForced: boolean): Promise<string | null> {
  if (!existsSync(sqliteFile(folder))) return terminalText.noDatabase(sqliteFile(folder));
  if (await isLive(target, folder)) return text.live;
  const existing = await find(target);
  if (existing !== null && !existing.isFile()) return text.notAFile;
  return existing !== null && !isForced ? text.exists : null;
}

function removeOnSignal(partial: string): void {
  for (const signal of STOP_SIGNALS) {
    process.once(signal, () => {
      for (const file of [partial, `${partial}-journal`]) rmSync(file, { force: true });
      process.kill(process.pid, signal);
    });
  }
}

export async function runBackup(path: string, options: Switches, environment: Environment): Promise<Exit> {
  const settings = readSettings(environment);
  const [target, folder] = [resolve(path), dataFolder(settings)];
  const message =
    settings.databaseUrl === null ? await objection(target, folder, options.force === true) : text.postgres;
  if (message !== null) throw new BadFile(path, [{ message }]);

  const [source, partial] = [sqliteFile(folder), partialName(target)];
  removeOnSignal(partial);
  await copySqlite(source, target, partial).catch((error: unknown) => {
    throw new BadFile(path, [{ message: text.failed(source, codeOf(error), causeOf(error)) }]);
  });
  const { size: bytes } = await stat(target);
  const result = { ok: true, file: target, source, bytes };
  console.log(printable(options.json ? JSON.stringify(result) : text.done(source, path, bytes)));
  return Exit.success;
}

async function objectionToRestore(backup: string, folder: string): Promise<string | null> {
  const found = await stat(backup).catch((error: unknown) => codeOf(error));
  if (typeof found === "string") return terminalText.file.unreadable(found);
  if (!found.isFile()) return terminalText.file.unreadable("EISDIR");
  return (await isSame(backup, sqliteFile(folder))) ? terminalText.restore.inPlace : null;
}

export async function runRestore(path: string, options: Switches, environment: Environment): Promise<Exit> {
  const words = terminalText.restore;
  const settings = readSettings(environment);
  const [source, folder] = [resolve(path), dataFolder(settings)];
  const message = settings.databaseUrl === null ? await objectionToRestore(source, folder) : words.postgres;
  if (message !== null) throw new BadFile(path, [{ message }]);

  const kept = await restoreSqlite(source, folder).catch((error: unknown) => {
    throw new BadFile(path, [{ message: words.failed(causeOf(error)) }]);
  });
  const file = sqliteFile(folder);
  const lines = options.json
    ? [JSON.stringify({ ok: true, file, source, kept })]
    : [...words.done(path, file, kept), ...(settings.sandbox ? [words.sandbox] : [])];
  console.log(lines.map(printable).join("\n"));
  return Exit.success;
}
