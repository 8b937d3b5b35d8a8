import { Kysely, Migrator } from "kysely";
import { migrations } from "../../server/store/migrations/index.ts";
import { sqliteFile } from "../../server/store/sqlite.ts";
import { sqliteDialect } from "../../server/store/sqlite-dialect.ts";

const user = { user_id: "7", user_name: "Zoë 🌾", user_avatar: null };
const origin = { guild_id: "1", channel_id: "2" };
const LATER = 4_000_000_000_000;

/** A row for some of the tables of 0.1.0. */
export const OLD_ROWS = {
  lobbies: {
    ...user,
    ...origin,
    id: "l",
    code: "ABCDEF",
    spectator_code: "GHJKLM",
    banned_ids: "[]",
    capacity: 4,
    locked: 0,
    visibility: "public",
    lingers: 1,
    metadata: '{"map":"forêt"}',
    created_at: 1_700_000_000_000,
  },
  members: { ...user, lobby_id: "l", channel_id: null, metadata: "{}", role: "player", position: 0 },
  channels: { channel_id: "2", lobby_id: "l" },
  credentials: {
    ...user,
    ...origin,
    secret_hash: "h",
    purpose: "token",
    via: "guest",
    lobby_id: null,
    expires_at: LATER,
  },
  cards: { message_id: "3", note: "{}" },
  files: { lobby_id: "l", content: "%%%\n%P%\n%%%" },
  saves: { user_id: "7", game_id: "chase", summary: "{}", content: "{}" },
  published: {
    id: "p",
    shelf: "1",
    game_id: "arcade",
    author_id: "7",
    author_name: "Zoë",
    name: "Frogs",
    version: 1,
    published_at: 1_700_000_000_000,
    bytes: 2,
    content: "{}",
  },
};

export async function writeOldDatabase(folder) {
  const db = new Kysely({ dialect: sqliteDialect({ file: sqliteFile(folder), readOnly: false }) });
  await new Migrator({ db, provider: { getMigrations: async () => migrations } }).migrateTo(
    "0011-awaited-owners",
  );
  for (const [table, row] of Object.entries(OLD_ROWS)) await db.insertInto(table).values(row).execute();
  await db.destroy();
}
