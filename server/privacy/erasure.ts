// Erasing goes a page at a time, so that other writes get their turn, and can be begun again if it is cut short.

import { randomBytes } from "node:crypto";
import type { Games } from "../../shared/games/registry.ts";
import { GUEST_PREFIX } from "../../shared/protocol/lobby.ts";
import { markFirstAttempts } from "../daily/store.ts";
import { rosterWithout, SOMEONE } from "../game-night/roster.ts";
import { originOfScope } from "../identity.ts";
import { actionsWithout, allBy } from "../matches/forgetting.ts";
import { entriesText, JournalStore } from "../matches/journal-store.ts";
import { forgetInRecords } from "../records/writes.ts";
import { type Database, isFrom, type Schema } from "../store/schema.ts";

const PAGE = 200;

/** How each table loses a person or a server. A new table does not compile until it is here. */
const TABLES = {
  lobbies: "goes with its lobby",
  members: "goes with its lobby",
  channels: "goes with its lobby",
  files: "goes with its lobby",
  cards: "goes with its lobby",
  notices: "expires in minutes",
  nodes: "is nobody's",
  duties: "is nobody's",
  credentials: "is erased here",
  saves: "is erased here",
  published: "is erased here",
  installs: "is erased here",
  sitters: "is erased here",
  results: "is erased here",
  match_logs: "is erased here",
  match_files: "goes with its last match",
  record_file_names: "goes with its parent",
  daily_marks: "expires at midnight",
  scopes: "by scope",
  guild_settings: "by scope",
  guild_posts: "by scope",
  match_pages: "goes with its parent",
  checkpoints: "goes with its parent",
  daily_ghosts: "goes with its parent",
  daily_mazes: "by scope",
  daily_runs: "by scope",
  record_totals: "by scope",
  record_tallies: "by scope",
  record_careers: "by scope",
  record_players: "by scope",
  record_boards: "by scope",
} as const satisfies Record<keyof Schema, string>;

type ScopedTable = {
  [Name in keyof Schema]: (typeof TABLES)[Name] extends "by scope" ? Name : never;
}[keyof Schema];
const SCOPED = (Object.keys(TABLES) as (keyof Schema)[]).filter(
  (name): name is ScopedTable => TABLES[name] === "by scope",
);

export async function signOut(db: Database, userId: string): Promise<void> {
  await db.deleteFrom("credentials").where("user_id", "=", userId).execute();
}

/** Guests cost nothing to make, so past this many, those who have nothing stored lapse early. */
const EMPTY_GUESTS = 100_000;

export async function lapsedGuests(db: Database, now: number): Promise<string[]> {
  const guests = db.selectFrom("credentials").select("user_id").where("via", "=", "guest").limit(PAGE);
  const lapsed = await guests.where("expires_at", "<=", now).execute();
  const surplus = await guests
    .where("user_id", "not in", db.selectFrom("sitters").select("user_id"))
    .where("user_id", "not in", db.selectFrom("published").select("author_id"))
    .where("user_id", "not in", db.selectFrom("saves").select("user_id"))
    .orderBy("expires_at", "desc")
    .offset(EMPTY_GUESTS)
    .execute();
  return [...lapsed, ...surplus].map((row) => row.user_id);
}

/** Resolves to false if another erasure changed the log meanwhile, and so this one must be done again. */
async function eraseFromLog(db: Database, games: Games, matchId: string, userId: string): Promise<boolean> {
  const store = new JournalStore(db);
  const stored = await store.find(matchId);
  if (stored === undefined) return true;
  const { head, entries } = stored;
  const edits = await actionsWithout(
    { ...stored, setup: head.setup },
    allBy(head.roster, userId),
    games.find(head.setup.gameId),
  );
  if (edits === null) await db.executeQuery(store.removeLog(matchId).compile());
  if (!edits?.size) return true;
  const { numUpdatedRows } = await db
    .updateTable("match_pages")
    .set({ entries: entriesText(entries.map((value, index) => edits.get(index) ?? value)) })
    .where("match_id", "=", matchId)
    .where("entries", "=", entriesText(entries))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Only a kit game's log has more than numbers. One that is running has been seen to by its node. */
async function eraseFromLogs(db: Database, games: Games, userId: string): Promise<void> {
  const logs = await db
    .selectFrom("sitters")
    .innerJoin("match_logs", "match_logs.match_id", "sitters.match_id")
    .select("sitters.match_id")
    .where("user_id", "=", userId)
    .where("ended_at", "is not", null)
    .where("setup", "like", '%"kit":%')
    .execute();
  for (const { match_id } of logs) while (!(await eraseFromLog(db, games, match_id, userId)));
}

/** Resolves to whether there may be more. */
async function eraseFromRosters(transaction: Database, userId: string): Promise<boolean> {
  const seats = await transaction
    .selectFrom("sitters")
    .select("match_id")
    .where("user_id", "=", userId)
    .limit(PAGE)
    .execute();
  const matchIds = seats.map((seat) => seat.match_id);
  if (matchIds.length === 0) return false;
  const remarked = await transaction
    .selectFrom("match_logs")
    .select(["match_id", "remarks"])
    .where("match_id", "in", matchIds)
    .where("remarks", "like", '%"fileName"%')
    .execute();
  for (const { match_id, remarks } of remarked) {
    const erased = JSON.stringify({ ...JSON.parse(remarks ?? "{}"), fileName: undefined });
    await transaction
      .updateTable("match_logs")
      .set({ remarks: erased })
      .where("match_id", "=", match_id)
      .execute();
  }
  for (const table of ["match_logs", "results"] as const) {
    // Written before it is read, which locks it: two who are forgotten at once must not restore each other.
    const locking = transaction.updateTable(table).set(({ ref }) => ({ version: ref("version") }));
    const rows = await locking.where("match_id", "in", matchIds).returning(["match_id", "roster"]).execute();
    for (const { match_id, roster } of rows) {
      const erased = JSON.stringify(rosterWithout(JSON.parse(roster), userId));
      await transaction.updateTable(table).set({ roster: erased }).where("match_id", "=", match_id).execute();
    }
  }
  await transaction
    .deleteFrom("sitters")
    .where("user_id", "=", userId)
    .where("match_id", "in", matchIds)
    .execute();
  return true;
}

export async function erasePerson(db: Database, games: Games, userId: string, now: number): Promise<void> {
  // Their maps stay one author's, and a guest's still lapse.
  const authorId = `${userId.startsWith(GUEST_PREFIX) ? GUEST_PREFIX : ""}${SOMEONE.id}${randomBytes(6).toString("hex")}`;
  await db.transaction().execute(async (transaction) => {
    await transaction.deleteFrom("saves").where("user_id", "=", userId).execute();
    await transaction
      .updateTable("match_logs")
      .set({ started_by: null })
      .where("started_by", "=", userId)
      .execute();
    await markFirstAttempts(transaction, userId, now);
    await transaction.deleteFrom("daily_runs").where("user_id", "=", userId).execute();
    await transaction
      .updateTable("published")
      .set({ author_id: authorId, author_name: SOMEONE.name })
      .where("author_id", "=", userId)
      .execute();
    for (const query of forgetInRecords(transaction, userId)) await transaction.executeQuery(query.compile());
  });
  await eraseFromLogs(db, games, userId);
  while (await db.transaction().execute((transaction) => eraseFromRosters(transaction, userId)));
}

/** Not while people play there, through their own installs: their matches would write it back. */
export async function eraseScope(db: Database, scope: string): Promise<void> {
  const origin = originOfScope(scope);
  if (await db.selectFrom("lobbies").select("id").where(isFrom(origin)).limit(1).executeTakeFirst()) return;
  for (const table of ["match_logs", "results"] as const) {
    for (;;) {
      const rows = await db.selectFrom(table).select("match_id").where(isFrom(origin)).limit(PAGE).execute();
      const matchIds = rows.map((row) => row.match_id);
      if (matchIds.length === 0) break;
      await db.deleteFrom("sitters").where("match_id", "in", matchIds).execute();
      await db.deleteFrom(table).where("match_id", "in", matchIds).execute();
    }
  }
  await db.transaction().execute(async (transaction) => {
    for (const table of SCOPED) await transaction.deleteFrom(table).where("scope", "=", scope).execute();
    await transaction.deleteFrom("published").where("shelf", "=", scope).execute();
    await transaction
      .deleteFrom("installs")
      .where("guild_id", "=", origin.guildId ?? "")
      .execute();
  });
}
