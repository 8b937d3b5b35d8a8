import { describe, expect, onTestFinished, test } from "vitest";
import { cardStore } from "../../../server/bot-api/card-store.ts";
import { ReplicatedStore } from "../../../server/cluster/replicated-store.ts";
import { fileStore } from "../../../server/files/store.ts";
import { GuildSettingsStore, postStore } from "../../../server/guild-settings/store.ts";
import { PublishedStore } from "../../../server/library/store.ts";
import { createLog } from "../../../server/logging/log.ts";
import { JournalStore } from "../../../server/matches/journal-store.ts";
import { LobbyStore, takeLobbies } from "../../../server/relay/lobby-store.ts";
import { SaveStore } from "../../../server/saves/store.ts";
import { CredentialStore } from "../../../server/sign-in/credential-store.ts";
import { isRefusedData } from "../../../server/store/faults.ts";
import { openStorage } from "../../../server/store/open.ts";
import { Writer } from "../../../server/store/writer.ts";
import { DEFAULT_GUILD_SETTINGS } from "../../../shared/guild-settings.ts";
import { GUEST_PREFIX } from "../../../shared/protocol/lobby.ts";
import { scratchFolder } from "../../support/moulin.ts";
import { hasPostgres, usePostgres } from "../../support/postgres.ts";

const postgres = usePostgres();

/** Past 32 bits, so that it needs a bigint column. */
const NOW = 1_800_000_000_123;
const TEXT = `Zoë's "水車" 🌾 \\ % $1 ?`;
const MEBIBYTE = "é🌾ab".repeat(2 ** 17);
const origin = { guildId: "1200000000000000001", channelId: "1210000000000000001" };
const userOf = (id) => ({ id, name: TEXT, avatar: null });

const lobbyOf = (id, more = {}) => ({
  id,
  code: `code-${id}`,
  spectatorCode: `watch-${id}`,
  bannedIds: [],
  owner: userOf("007"),
  awaitsOwner: false,
  gameNight: null,
  capacity: 4,
  locked: false,
  visibility: "public",
  lingers: true,
  isDesktop: true,
  origin,
  metadata: { [TEXT]: "a\0b\ud800" },
  createdAt: NOW,
  ...more,
});

const memberOf = (lobbyId, position, more = {}) => ({
  lobbyId,
  user: userOf(`user-${position}`),
  role: "player",
  channelId: null,
  metadata: {},
  position,
  packedMailbox: null,
  ...more,
});

const headOf = (id) => ({
  id,
  lobbyId: "a",
  origin,
  setup: { gameId: "maze", options: { name: TEXT }, file: MEBIBYTE },
  startedBy: "7",
  roster: [{ name: TEXT }],
  startedAt: NOW,
});

const mapOf = (id, version, authorId = "7") => ({
  id,
  gameId: "arcade",
  name: TEXT,
  version,
  author: { id: authorId, name: TEXT },
  bytes: 2 ** 20,
});

describe.for(["SQLite", "PostgreSQL"])("on %s", (kind) => {
  const it = test.skipIf(kind === "PostgreSQL" && !hasPostgres);

  async function open() {
    const databaseUrl = kind === "SQLite" ? null : await postgres.newDatabase();
    const { db, close, recentFault } = await openStorage({ dataDir: scratchFolder(), databaseUrl });
    onTestFinished(close);
    const clock = { time: NOW, now: () => clock.time };
    return {
      db,
      clock,
      recentFault,
      lobbies: new LobbyStore(db, null),
      take: (ids = undefined) =>
        db.transaction().execute((transaction) => takeLobbies(transaction, Number.POSITIVE_INFINITY, ids)),
      run: (...queries) =>
        db.transaction().execute(async (transaction) => {
          for (const query of queries.flat()) await transaction.executeQuery(query.compile());
        }),
    };
  }

  it("lobbies, members and channels come back in order, as last written", async () => {
    const { lobbies, run, take } = await open();
    const older = lobbyOf("b", { createdAt: NOW - 1 });
    const changed = lobbyOf("a", {
      locked: true,
      bannedIds: ["9"],
      owner: userOf("8"),
      metadata: { MEBIBYTE },
    });
    const crowd = Array.from({ length: 600 }, (_, position) => memberOf("a", position));
    const watcher = memberOf("a", 0, { role: "spectator", metadata: { TEXT } });
    await run(
      [lobbyOf("a"), older, changed].map((lobby) => lobbies.saveLobby(lobby)),
      lobbies.saveMembers(crowd.toReversed()),
      lobbies.saveMembers([watcher]),
      lobbies.removeMember("a", "user-1"),
      lobbies.bindChannel("5", "a"),
      lobbies.bindChannel("5", "b"),
    );
    const channels = [{ channelId: "5", lobbyId: "b" }];
    expect(await take()).toEqual({
      lobbies: [older, changed],
      members: [watcher, ...crowd.slice(2)],
      channels,
      dropped: 0,
    });
    expect(await take(["b", "absent"])).toEqual({ lobbies: [older], members: [], channels, dropped: 0 });
  });

  it("a mailbox is handed over once, and a lobby takes its members, channel and file with it", async () => {
    const { db, lobbies, run, take } = await open();
    const files = fileStore(db);
    await run(
      lobbies.saveLobby(lobbyOf("a")),
      lobbies.saveMembers([memberOf("a", 0, { packedMailbox: TEXT })]),
      lobbies.bindChannel("5", "a"),
      files.put("a", "first"),
      files.put("a", MEBIBYTE),
    );
    const mailbox = async () => (await take()).members[0].packedMailbox;
    expect([await mailbox(), await mailbox(), await files.find("a")]).toEqual([TEXT, null, MEBIBYTE]);
    await run(lobbies.removeLobby("a"));
    expect([await take(), await files.find("a")]).toEqual([
      { lobbies: [], members: [], channels: [], dropped: 0 },
      undefined,
    ]);
  });

  it("a NUL matches nothing in a look-up, and cuts no text short", async () => {
    const { db, lobbies, run, recentFault } = await open();
    const files = fileStore(db);
    await run(lobbies.saveLobby(lobbyOf("a")), files.put("a", "before\0after\ud800"));
    expect(await files.find("a")).toBe("before\ufffdafter\ufffd");
    expect(await files.find("a\0")).toBeUndefined();
    expect(await new PublishedStore(db).find("\0", "\0")).toBeUndefined();
    expect(recentFault()).toBeNull();
  });

  it("a token lasts until it expires, and of two who race for a link only one gets it", async () => {
    const { db, clock } = await open();
    const credentials = new CredentialStore(db, clock);
    const identity = { user: userOf("7"), via: "link", origin, lobbyId: null, tokenHash: expect.any(String) };
    const token = await credentials.issue("token", identity, 1000);
    const link = await credentials.issue("link", identity, 1000);
    expect([await credentials.findToken(link), await credentials.spendLink(token)]).toEqual([
      undefined,
      undefined,
    ]);
    const spent = await Promise.all([credentials.spendLink(link), credentials.spendLink(link)]);
    expect(spent.filter(Boolean)).toEqual([{ ...identity, role: "player" }]);
    clock.time += 999;
    await credentials.removeExpired();
    expect(await credentials.findToken(token)).toEqual(identity);
    clock.time += 1;
    await credentials.removeExpired();
    expect(await db.selectFrom("credentials").selectAll().execute()).toEqual([]);
  });

  it("each server's settings and notes of posts are its own, and are replaced whole", async () => {
    const { db } = await open();
    const [settings, posts] = [new GuildSettingsStore(db), postStore(db)];
    const chosen = { ...DEFAULT_GUILD_SETTINGS, channels: [{ id: "1", name: `${TEXT}\0\ud800` }] };
    for (const guildId of ["7", "8"]) {
      await settings.save(guildId, DEFAULT_GUILD_SETTINGS);
      await posts.save(guildId, "daily", "first");
    }
    await settings.save("7", chosen);
    await posts.save("7", "daily", TEXT);
    await posts.remove("8", "daily");
    expect(Object.fromEntries(await settings.read())).toEqual({ 7: chosen, 8: DEFAULT_GUILD_SETTINGS });
    expect([...(await settings.read("8")).keys()]).toEqual(["8"]);
    expect([await posts.find("7", "daily"), await posts.find("8", "daily")]).toEqual([TEXT, undefined]);
  });

  it("notices are replaced and removed on their own board, and expire", async () => {
    const { db, run } = await open();
    const notices = new ReplicatedStore(db);
    await run(
      ...["a", "b", "c"].map((key) => notices.put("offers", key, key, NOW)),
      notices.put("offers", "a", TEXT, NOW + 1),
      notices.put("intents", "c", "other", NOW + 1),
      notices.remove("offers", "c"),
    );
    expect((await notices.all("offers")).map(({ content }) => content)).toEqual(["b", TEXT]);
    await notices.removeExpiredBy(NOW);
    expect([await notices.all("offers"), await notices.all("intents")]).toMatchObject([
      [{ key: "a" }],
      [{ key: "c" }],
    ]);
  });

  it("cards are replaced and removed", async () => {
    const cards = cardStore((await open()).db);
    await cards.save("1", "first");
    await cards.save("2", "other");
    await cards.save("1", TEXT);
    await cards.remove("2");
    expect(await cards.all()).toEqual([{ messageId: "1", note: TEXT }]);
  });

  it("a save is replaced in its slot", async () => {
    const { db, run } = await open();
    const saves = new SaveStore(db);
    const [guest, member] = ["g", "m"].map((userId) => ({ userId, gameId: "chase" }));
    const [first, second] = [
      { summary: {}, content: "{}" },
      { summary: { TEXT }, content: MEBIBYTE },
    ];
    await run(saves.put(guest, first), saves.put(member, first), saves.put(member, second));
    expect([await saves.find(guest), await saves.find(member)]).toEqual([first, second]);
    await run(saves.remove(member));
    expect(await saves.find(member)).toBeUndefined();
  });

  it("published versions are listed newest first, counted, and removed by name or as a guest's", async () => {
    const library = new PublishedStore((await open()).db);
    const [second, tenth, guests] = [mapOf("2", 2), mapOf("10", 10), mapOf("g", 1, `${GUEST_PREFIX}1`)];
    await library.add("shelf", second, "{}", NOW);
    await library.add("shelf", tenth, MEBIBYTE, NOW);
    await library.add("shelf", guests, "{}", NOW + 1);
    await library.add("other", mapOf("o", 2), "{}", NOW);
    await expect(library.add("shelf", mapOf("again", 2), "{}", NOW)).rejects.toSatisfy(isRefusedData);
    expect(await library.versions("shelf")).toEqual([guests, tenth, second]);
    expect(await library.find("shelf", "10")).toEqual({ ...tenth, text: MEBIBYTE });
    expect([await library.find("other", "10"), await library.bytesOf("7")]).toEqual([undefined, 3 * 2 ** 20]);
    await library.removeGuestsBefore(NOW + 2);
    expect(await library.versions("shelf")).toEqual([tenth, second]);
    await library.removeVersions("shelf", second);
    expect([await library.versions("shelf"), await library.bytesOf("7")]).toEqual([[], 2 ** 20]);
  });

  it("a log is its pages in order, and its result is recorded once and outlives it", async () => {
    const { db, run } = await open();
    const journal = new JournalStore(db);
    const head = headOf("m");
    const page = (position, lastStep, ...entries) => ({ matchId: "m", position, lastStep, entries });
    await run(
      journal.open(head),
      journal.open({ ...head, startedAt: 1 }),
      journal.open(headOf("running")),
      journal.savePages([page(10, 7, 3), page(0, 1, 1), page(2, 5, 2)]),
      journal.savePages([page(10, 9, 3, 4)]),
      ...journal.saveCheckpoints([{ matchId: "m", checkpoint: { step: 1 } }]),
      ...journal.saveCheckpoints([{ matchId: "m", checkpoint: { step: 5 } }]),
    );
    expect(await db.selectFrom("match_files").select("bytes").execute()).toEqual([{ bytes: 2 ** 20 }]);
    const whole = { head, lastStep: 9, entries: [1, 2, 3, 4], endedAt: null };
    expect(await journal.find("m")).toEqual({ ...whole, checkpoint: { step: 5 } });

    for (const endedAt of [NOW, NOW + 5])
      await run(
        journal.end("m", endedAt, []),
        journal.savePages([page(0, 9, 1, 2, 3, 4)]),
        journal.saveResult(head, { endedAt }, endedAt),
      );
    await journal.removeLogsEndedBy(NOW - 1);
    expect(await journal.find("m")).toEqual({ ...whole, checkpoint: null, endedAt: NOW });
    await journal.removeLogsEndedBy(NOW);
    expect([await journal.find("m"), (await journal.find("running")).entries]).toEqual([undefined, []]);
    expect(await db.selectFrom("match_pages").selectAll().execute()).toEqual([]);
    expect(await db.selectFrom("results").select(["result", "ended_at"]).execute()).toEqual([
      { result: JSON.stringify({ endedAt: NOW }), ended_at: NOW },
    ]);
  });

  it("the writer drops a change that breaks a constraint, and stores the rest", async () => {
    const { db, lobbies, take, recentFault } = await open();
    const writer = new Writer(db, createLog({ write: () => {} }), async () => {});
    onTestFinished(() => writer.close());
    writer.put("good", () => ({ queries: [lobbies.saveLobby(lobbyOf("a"))] }));
    writer.put("same code", () => ({ queries: [lobbies.saveLobby(lobbyOf("b", { code: "code-a" }))] }));
    writer.put("no lobby", () => ({ queries: [lobbies.bindChannel("5", "absent")] }));
    const outcomes = await Promise.allSettled(
      ["good", "same code", "no lobby"].map((own) => writer.confirm((key) => key === own)),
    );
    expect(outcomes.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "rejected"]);
    expect([writer.problem, recentFault()]).toEqual([null, null]);
    expect(await take()).toEqual({ lobbies: [lobbyOf("a")], members: [], channels: [], dropped: 0 });
  });

  it("a statement tells how many rows it changed", async () => {
    const { db, lobbies, run } = await open();
    await run(lobbies.saveLobby(lobbyOf("a")), lobbies.saveLobby(lobbyOf("b")));
    const lock = () =>
      db.updateTable("lobbies").set({ locked: 1 }).where("locked", "=", 0).executeTakeFirst();
    expect([(await lock()).numUpdatedRows, (await lock()).numUpdatedRows]).toEqual([2n, 0n]);
  });
});
