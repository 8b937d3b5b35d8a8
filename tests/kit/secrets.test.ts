import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import liarsDice from "../../examples/liars-dice/game.ts";
import { joinMatch } from "../../kit/client.ts";
import { encodeClientFrame } from "../../shared/netcode/frames.ts";
import { withRules } from "../../shared/replays/file.ts";
import { Playback } from "../../shared/replays/playback.ts";
import { fetchReplay } from "../../shared/replays/requests.ts";
import { playKit, withKit } from "../support/kit.ts";
import { startServer } from "../support/moulin.ts";
import { startProxy } from "../support/network.ts";
import { startNodes } from "../support/nodes.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";

const games = withKit(liarsDice);

/** Ada plays at `home`. Her rival and a spectator come through `away`, and all that they are sent is kept. */
async function expectNoSecretOnTheWire(home, away) {
  const [toRival, toSpectator] = [await startProxy(away.url), await startProxy(away.url)];
  const { lobbies, matches, night } = await playKit(
    [await home.guest("Ada"), await away.guest("Bram", toRival.url)],
    "liars-dice",
  );
  const [ada, bram] = matches;
  const watched = await (await away.guest("Cleo", toSpectator.url)).joinLobby(lobbies[0].spectatorCode);
  const cleo = await joinMatch(watched);
  const { matchId } = night().round;

  await ada.act("bid", { count: 1, face: 2 });
  await expect(bram.act("bid", null)).rejects.toMatchObject({ code: "server-error" });
  await expect(bram.act("bid", { count: 1, face: 1 })).rejects.toMatchObject({ reason: "too-low" });
  for (const lobby of [lobbies[1], watched]) {
    lobby.sendMatchFrame(encodeClientFrame({ kind: "resync", epoch: night().epoch }));
    await expect(fetchReplay(lobby, matchId, () => {})).rejects.toMatchObject({ code: "replay-unfinished" });
    await expect(lobby.matchRequest({ action: "read-replay-log", matchId, from: 0 })).rejects.toMatchObject({
      code: "replay-unfinished",
    });
  }
  for (const proxy of [toRival, toSpectator]) proxy.cut();
  await expect
    .poll(() => toRival.connections() > 2 && bram.act("bid", { count: 2, face: 2 }).then(() => true))
    .toBe(true);
  await expect.poll(() => cleo.view.bid?.seat).toBe(1);

  const setup = JSON.parse(
    (await home.db().selectFrom("match_logs").select("setup").executeTakeFirst()).setup,
  );
  const handsIn = (proxy) => new Set(proxy.textToClients().match(/\[[1-6](,[1-6]){4}\]/g));
  expect([handsIn(toRival), handsIn(toSpectator)]).toEqual([
    new Set([JSON.stringify(bram.view.hand)]),
    new Set(),
  ]);
  for (const secret of [setup.seed, ...setup.kit.entropy, '"dice"', '"hands"', "entropy"])
    for (const proxy of [toRival, toSpectator]) expect(proxy.textToClients()).not.toContain(String(secret));

  const hands = [ada.view.hand, bram.view.hand];
  await lobbies[1].leave();
  await expect.poll(() => night().round.phase).toBe("finished");
  const { match } = new Playback(
    withRules(games["liars-dice"], await fetchReplay(watched, matchId, () => {})),
    () => {},
  );
  expect(match.revealed.hands).toEqual(hands);
}

test("no byte that a rival or a spectator of Liar's Dice is sent holds a secret, and the replay has them all", async () => {
  const server = await startServer({ games });
  await expectNoSecretOnTheWire(server, server);
});

describe.runIf(hasPostgres)("with two nodes", () => {
  const postgres = usePostgres();
  test("the same holds through the other node", async () => {
    await expectNoSecretOnTheWire(...(await startNodes(postgres, 2, { games })));
  });
});

test("a view is sent as its changes, and a seat whose view is as it was is sent nothing", async () => {
  const note = {
    ...liarsDice,
    setup: () => ({ text: "x".repeat(50_000), notes: [0, 0] }),
    actions: { note: (state, { seat }) => state.notes[seat]++ },
    view: ({ text, notes }, seat) => ({ text, own: notes[seat ?? 0] }),
  };
  const server = await startServer({ games: withKit(note) });
  const { lobbies, matches } = await playKit(
    [await server.guest("Ada"), await server.guest("Bram")],
    "liars-dice",
  );
  for (const match of matches) await match.act("note");
  const sizes = lobbies.map(() => []);
  for (const [seat, lobby] of lobbies.entries())
    lobby.on("matchFrame", ({ length }) => sizes[seat].push(length));
  for (const seat of [0, 0, 1]) await matches[seat].act("note");
  expect(sizes.map(({ length }) => length)).toEqual([2, 1]);
  expect(Math.max(...sizes.flat())).toBeLessThan(60);
});

test.each([
  ["tic-tac-toe", 35],
  ["liars-dice", 80],
])("the rules of %s take at most %i lines", (name, most) => {
  expect(readFileSync(`examples/${name}/game.ts`, "utf8").trimEnd().split("\n").length).toBeLessThanOrEqual(
    most,
  );
});
