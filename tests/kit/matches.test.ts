import { describe, expect, test } from "vitest";
import { z } from "zod";
import { joinMatch } from "../../kit/client.ts";
import { encodeClientFrame } from "../../shared/netcode/frames.ts";
import { gameOfReplay, withRules } from "../../shared/replays/file.ts";
import { fetchReplay } from "../../shared/replays/requests.ts";
import { verifyReplay } from "../../shared/replays/verify.ts";
import { cardHandle } from "../support/cards.ts";
import { fastClock } from "../support/clock.ts";
import { registryOf } from "../support/games.ts";
import { counting, guests, installed, playKit, withKit } from "../support/kit.ts";
import { nightOf, startGame } from "../support/matches.ts";
import { post, startServer, startWithDiscord } from "../support/moulin.ts";

async function playing(more, { names = ["Ada", "Bram"], ...serverOptions } = {}) {
  const games = withKit(counting(more));
  const server = await startServer({ games, ...serverOptions });
  return { server, games, ...(await playKit(await guests(server, ...names), "counting")) };
}

const errorsIn = (server) =>
  server.logs.filter(({ level }) => level === "error").map(({ msg, err }) => `${msg}: ${err.message}`);

async function replayOf({ lobbies, night, games }) {
  await expect.poll(() => night().round.phase).toBe("finished");
  const log = await fetchReplay(lobbies[0], night().round.matchId, () => {});
  return withRules(gameOfReplay(registryOf(games), "counting"), log);
}

describe.each([
  ["with no clock", {}],
  ["with a view", { view: (state) => state }],
  ["in real time", { tick() {} }],
  ["in real time with a view", { tick() {}, view: (state) => state }],
])("a game %s", (_kind, kind) => {
  test("an action that is answered outlives a crash, and the match ends with points and a replay", async () => {
    const game = await playing(kind);
    const { server, matches, night } = game;
    const [ada, bram] = matches;
    await Promise.all([ada.act("add", 2), bram.act("add"), bram.act("add", 0.5)]);
    await server.crash();
    await server.start();
    await expect.poll(() => [night().epoch, night().round.regrouping]).toEqual([2, undefined]);
    await expect.poll(() => bram.act("add", 0).then(() => true)).toBe(true);
    await expect.poll(() => ada.view.counts).toEqual([2, 1.5]);
    await bram.act("win");
    const replay = await replayOf(game);
    expect(verifyReplay(replay).result.standings).toMatchObject([
      { seat: 1, rank: 1 },
      { seat: 0, rank: 2 },
    ]);
    expect(night().evening.scores[0].name).toBe("Bram");
    await expect.poll(() => ada.result?.outcome).toBe("ranked");
  });

  test("an action that refuses, throws or spoils the state costs only that action", async () => {
    const spoil = (change) => (state, context) => {
      state.counts[0] = 99;
      change(state, context);
    };
    const actions = {
      no: spoil((_, { refuse }) => refuse("not-now")),
      fail: spoil(() => JSON.parse("a secret")),
      map: spoil((state) => Object.assign(state, { seen: new Map() })),
      grow: spoil((state) => Object.assign(state, { text: "x".repeat(600_000) })),
    };
    const { server, matches } = await playing({ ...kind, actions, payloads: { add: z.int().max(5) } });
    const [ada] = matches;
    await expect(ada.act("no")).rejects.toMatchObject({ code: "refused", reason: "not-now" });
    await expect(ada.act("add", 6)).rejects.toMatchObject({ code: "refused", reason: "bad-payload" });
    for (const name of ["toString", "^add"])
      await expect(ada.act(name)).rejects.toMatchObject({ reason: "no-such-action" });
    await expect(ada.act("add", "x".repeat(5000))).rejects.toMatchObject({ code: "too-large" });
    for (const name of ["fail", "map", "grow"])
      await expect(ada.act(name)).rejects.toMatchObject({
        code: "server-error",
        message: expect.not.stringContaining("secret"),
      });
    await ada.act("add", 5);
    await expect.poll(() => ada.view).toEqual({ counts: [5, 0] });
    expect(errorsIn(server)[0]).toMatch(/^An action failed: .*a secret/);
  });

  test("a timer that throws ends its match, and no other", async () => {
    const more = {
      ...kind,
      actions: { arm: (_, { setTimer }) => setTimer("fail", 0) },
      timers: { fail: () => null.field },
    };
    const { server, matches, night } = await playing(more, { clock: fastClock() });
    const other = await playKit(await guests(server, "Cleo", "Dov"), "counting");
    void matches[0].act("arm");
    await expect.poll(() => night().round).toEqual({ phase: "waiting", interruption: "error" });
    await other.matches[0].act("add");
    expect(errorsIn(server)).toEqual([expect.stringMatching(/^A match crashed/)]);
  });

  test("a seat that floods is slowed down, and its rival is not", async () => {
    const [ada, bram] = (await playing(kind)).matches;
    const answers = await Promise.allSettled(Array.from({ length: 150 }, () => ada.act("add")));
    expect(new Set(answers.map(({ reason }) => reason?.code))).toEqual(new Set([undefined, "rate-limited"]));
    await bram.act("add");
  });
});

test("a timer survives a crash with the time that it had left, and stands still in a pause", async () => {
  const { server, matches, lobbies, night } = await playing({
    setup: ({ setTimer }) => ({ counts: [0, 0], deadline: setTimer("end", 600_000) }),
    timers: { end: (_, { end }) => end({ scores: [1, 2] }) },
  });
  const [ada] = matches;
  server.clock.skip(10_000);
  await ada.act("add");
  await server.crash();
  await server.start();
  await expect.poll(() => [night().epoch, night().round.regrouping]).toEqual([2, undefined]);
  await lobbies[0].matchRequest({ action: "pause" });
  await expect(ada.act("add")).rejects.toMatchObject({ reason: "paused" });
  const leftMs = ada.timeLeft(ada.view.deadline);
  expect(leftMs).toBeGreaterThan(500_000);
  expect(leftMs).toBeLessThanOrEqual(590_000);
  server.clock.skip(10_000);
  await expect(ada.act("add")).rejects.toMatchObject({ reason: "paused" });
  expect(ada.timeLeft(ada.view.deadline)).toBe(leftMs);
});

test("a game with no computer needs its players, and is won by the last who stays", async () => {
  const server = await startServer({ games: withKit(counting()) });
  await expect(playKit(await guests(server, "Alone"), "counting")).rejects.toMatchObject({
    code: "too-few-players",
  });
  const { lobbies, matches } = await playKit(await guests(server, "Ada", "Bram"), "counting");
  await lobbies[0].leave();
  await expect.poll(() => matches[1].result?.standings[0].seat).toBe(1);
});

test("computers fill the seats, and stand in for someone who leaves until they are back", async () => {
  const games = withKit(
    counting({
      seats: { min: 3, max: 3 },
      computer: ({ counts }, { seat }) => (counts[seat] < 2 ? ["add"] : null),
    }),
  );
  const server = await startServer({ games, clock: fastClock() });
  const relays = await guests(server, "Ada", "Bram");
  const { lobbies, matches } = await playKit(relays, "counting");
  await expect.poll(() => matches[0].view.counts).toEqual([0, 0, 2]);
  await lobbies[1].leave();
  await expect.poll(() => matches[0].view.counts).toEqual([0, 2, 2]);
  const back = await joinMatch(await relays[1].joinLobby(lobbies[0].code));
  await back.act("add", -2);
  expect([back.seat, back.view.counts, back.players.map(({ isComputer }) => isComputer)]).toEqual([
    1,
    [0, 0, 2],
    [false, false, true],
  ]);
});

test("a latecomer gets a seat, keeps it through a crash, and is in the result; a spectator does not", async () => {
  const game = await playing({ onJoin: (state) => state.counts.push(10) });
  const { server, lobbies, night } = game;
  const [cleo, dov] = await guests(server, "Cleo", "Dov");
  const watching = await joinMatch(await dov.joinLobby(lobbies[0].spectatorCode));
  const late = await joinMatch(await cleo.joinLobby(lobbies[0].code));
  await late.act("add");
  await expect(watching.act("add")).rejects.toMatchObject({ reason: "not-seated" });
  await server.crash();
  await server.start();
  await expect.poll(() => [night().epoch, night().round.regrouping]).toEqual([2, undefined]);
  await expect.poll(() => late.act("win").then(() => true)).toBe(true);
  const replay = await replayOf(game);
  expect([late.seat, watching.seat, late.view.counts, replay.names]).toEqual([
    2,
    null,
    [0, 0, 11],
    ["Ada", "Bram", "Cleo"],
  ]);
  expect(verifyReplay(replay).result.standings[0].seat).toBe(2);
});

test("an action is answered though a snapshot that was asked for comes first", async () => {
  const { lobbies, matches, night } = await playing();
  lobbies[0].sendMatchFrame(encodeClientFrame({ kind: "watch", epoch: night().epoch }));
  await matches[0].act("add", 2);
  expect(matches[0].view.counts).toEqual([2, 0]);
});

test("the rules know the host, their options, and what the evening's last match left them", async () => {
  const { lobbies, matches, night } = await playing({
    options: { rounds: [3, 5] },
    setup: ({ options, memory }) => ({ options, memory, hosts: [] }),
    actions: {
      ask: (state, { isHost }) => state.hosts.push(isHost),
      win: (_, { end }) => end({ won: true, memory: { shared: "used", seats: ["a", "b"] } }),
    },
  });
  for (const match of matches) await match.act("ask");
  expect(matches[1].view).toEqual({ options: { rounds: 3 }, memory: {}, hosts: [true, false] });
  await matches[0].act("win");
  await expect.poll(() => night().round.phase).toBe("finished");
  await lobbies[0].update({ ownerId: lobbies[0].members[1].id });
  await startGame(lobbies[1], "counting", { rounds: "5" });
  expect((await joinMatch(lobbies[1])).view).toMatchObject({
    options: { rounds: 5 },
    memory: { shared: "used", seats: ["b", "a"] },
  });
});

test("a match is neither recovered nor replayed on other rules, though their version is the same", async () => {
  const game = await playing({});
  const { server, games, matches, lobbies, night } = game;
  await matches[0].act("add");
  await matches[0].act("win");
  const replay = await replayOf(game);
  await lobbies[0].matchRequest({ action: "start" });
  await server.stop();
  games.counting = installed(counting({ actions: { add: (state) => (state.counts[0] += 7) } }), "2");
  await server.start();
  await expect.poll(() => night().round).toEqual({ phase: "waiting", interruption: "game-changed" });
  expect(() => withRules(games.counting, replay)).toThrow("other-rules");
  // An edit that changes nothing of this match leaves its replay whole.
  expect(withRules(installed(counting(), "3"), replay).gameId).toBe("counting");
});

test.each([
  [
    "takes their words out of the match and its replay",
    (_name, text) => (typeof text === "string" ? null : undefined),
  ],
  ["or else drops the replay", undefined],
])("Forget me %s", async (_what, forget) => {
  const games = withKit(
    counting({
      setup: () => ({ said: [] }),
      actions: { say: (state, _, text) => state.said.push(text) },
      onLeave() {},
      forget,
    }),
  );
  const server = await startServer({ games });
  const token = await server.guestToken("Zelda");
  const { lobbies, night, matches } = await playKit(
    [await server.guest("Ada"), await server.connect({ token })],
    "counting",
  );
  async function talk([ada, zelda]) {
    await zelda.act("say", "my address 🏠");
    await ada.act("say", "héllo");
  }
  await talk(matches);
  await matches[0].act("win");
  await expect.poll(() => night().round.phase).toBe("finished");
  const first = night().round.matchId;
  await lobbies[0].matchRequest({ action: "start" });
  await expect.poll(() => nightOf(lobbies[1]).round.phase).toBe("playing");
  const running = await Promise.all(lobbies.map((lobby) => joinMatch(lobby)));
  await talk(running);

  await post(`${server.url}/api/forget-me`, { token });
  if (forget) await expect.poll(() => running[0].view.said).toEqual([null, "héllo"]);
  await running[0].act("win");
  await expect.poll(() => night().round.phase).toBe("finished");
  expect(JSON.stringify(await server.db().selectFrom("match_pages").selectAll().execute())).not.toContain(
    "address",
  );
  for (const matchId of [first, night().round.matchId]) {
    const fetching = fetchReplay(lobbies[0], matchId, () => {});
    if (forget)
      expect(verifyReplay(withRules(games.counting, await fetching)).run.state.game.said).toEqual([
        null,
        "héllo",
      ]);
    else await expect(fetching).rejects.toMatchObject({ code: "replay-expired" });
  }
});

test("with thirty games, /play suggests them, and a kit game gets its card, its status and its leaderboard", async () => {
  const many = Array.from({ length: 25 }, (_, index) =>
    counting({ id: `game-${index}`, name: `Game ${index}`, status: ({ counts }) => `*${counts}*` }),
  );
  const moulin = await startWithDiscord({ games: withKit(...many) });
  const { ada, bram } = moulin;
  expect((await ada.autocomplete("general", "play", "game", { game: "me 24" })).choices).toEqual([
    { name: "Game 24", value: "game-24" },
  ]);
  const card = cardHandle(
    ada,
    "general",
    (await ada.command("general", "play", { game: "game-24" })).originalId,
  );
  const lobbies = [];
  for (const person of [ada, bram]) {
    await person.click(card.id, "Join");
    lobbies.push((await moulin.enter(person)).launchLobby);
  }
  await lobbies[0].matchRequest({ action: "start" });
  const match = await joinMatch(lobbies[1]);
  await match.act("add", 3);
  await expect.poll(() => card.embed().description).toBe("**\\*0,3\\***");
  await match.act("win");
  await expect.poll(() => card.field("Result")).toMatch(/Bram\*\* · winner\n.*Ada\*\*$/);
  for (const name of ["leaderboard", "stats"]) {
    const { originalId } = await ada.command("general", name, { game: "game-24" });
    await expect
      .poll(() => ada.messages("general").find(({ id }) => id === originalId).embeds[0]?.title)
      .toContain("Game 24");
  }
});
