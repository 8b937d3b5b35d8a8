import { joinMatch } from "moulin/game/client";
import { expect, test } from "vitest";
import { encodeClientFrame } from "../../../shared/netcode/frames.ts";
import { fetchReplay } from "../../../shared/replays/requests.ts";
import { verifyReplay } from "../../../shared/replays/verify.ts";
import { withRules } from "../../support/games.ts";
import { nightOf } from "../../support/matches.ts";
import { post, startServer } from "../../support/moulin.ts";
import { startProxy } from "../../support/network.ts";
import { line } from "../../support/tapestry.ts";

const WORDS = ["quagga", "zeppelin", "xylophone"];

/** Each of three people plays through a proxy of their own, which keeps all that they are sent. */
async function play(server) {
  const people = [];
  for (const name of ["Ada", "Bram", "Cleo"]) {
    const [proxy, token] = [await startProxy(server.url), await server.guestToken(name)];
    const relay = await server.connect({ token }, proxy.url);
    const lobby = await (people[0] ? relay.joinLobby(people[0].lobby.code) : relay.createLobby());
    people.push({ proxy, token, lobby });
  }
  const [{ lobby }] = people;
  await lobby.matchRequest({ action: "choose", gameId: "tapestry", options: {} });
  await lobby.matchRequest({ action: "attach", name: "words.txt", text: WORDS.join(", ") });
  await lobby.matchRequest({ action: "start" });
  for (const person of people) person.match = await joinMatch(person.lobby);
  const drawer = people.find(({ match }) => match.seat === match.view.drawer);
  await drawer.match.act("choose", 0);
  await drawer.match.act("stitch", line(1, { cells: [1234, 4321] }));
  const guessers = people.filter((person) => person !== drawer);
  return { host: people[0], drawer, guessers, word: drawer.match.view.word };
}

test("no byte sent to a guesser or a spectator holds the word, or any other of the list", async () => {
  const server = await startServer();
  const { host, drawer, guessers, word } = await play(server);
  const [quick, slow] = guessers;
  const toSpectator = await startProxy(server.url);
  const watched = await (await server.guest("Dara", toSpectator.url)).joinLobby(host.lobby.spectatorCode);
  const spectator = await joinMatch(watched);

  for (const text of [`is it a ${word}?`, `${word}y`, word.toUpperCase()])
    await quick.match.act("guess", { text });
  expect(quick.match.view.word).toBe(word);
  for (const { match } of [quick, drawer])
    await expect(match.act("guess", { text: word })).rejects.toMatchObject({ reason: "already-known" });
  for (const lobby of [slow.lobby, watched])
    lobby.sendMatchFrame(encodeClientFrame({ kind: "resync", epoch: nightOf(lobby).epoch }));
  await server.crash();
  await server.start();
  await expect.poll(() => slow.match.act("guess", { text: "a horse" }).then(() => true)).toBe(true);
  await expect.poll(() => spectator.view.guesses.at(-1).text).toBe("a horse");

  const wordsIn = (proxy) => WORDS.filter((each) => proxy.textToClients().toLowerCase().includes(each));
  expect([slow.proxy, toSpectator, quick.proxy, drawer.proxy].map(wordsIn)).toEqual([[], [], [word], WORDS]);
});

test("Forget me takes out what a person drew and typed, and the replay ends as it did", async () => {
  const server = await startServer();
  const { host, drawer, guessers, word } = await play(server);
  server.clock.skip(31_000);
  await guessers[0].match.act("guess", { text: "my address" });
  await guessers[1].match.act("guess", { text: "a horse" });
  for (const { match } of guessers) await match.act("guess", { text: word });
  await host.lobby.matchRequest({ action: "stop" });
  await expect.poll(() => nightOf(host.lobby).round.phase).toBe("finished");
  const { matchId } = nightOf(host.lobby).round;
  const replayed = async () =>
    verifyReplay(withRules(await fetchReplay(guessers[1].lobby, matchId, () => {})));
  const before = await replayed();
  expect(before.run.state.game.gallery).toHaveLength(1);

  for (const { token } of [drawer, guessers[0]]) await post(`${server.url}/api/forget-me`, { token });
  const after = await replayed();
  expect(after.result.standings).toEqual(before.result.standings);
  expect(after.run.state.game.gallery).toEqual([]);
  const stored = JSON.stringify(await server.db().selectFrom("match_pages").selectAll().execute());
  expect(["my address", "1234,4321", "a horse"].filter((text) => stored.includes(text))).toEqual(["a horse"]);
});

test("a drawer whose connection drops is passed over, and can guess again once back", async () => {
  const server = await startServer();
  const { drawer, guessers } = await play(server);
  const [{ match, lobby }] = guessers;
  const { seat } = drawer.match;
  drawer.proxy.refuse(true);
  drawer.proxy.cut();
  await expect.poll(() => lobby.members.filter(({ connected }) => !connected)).toHaveLength(1);
  server.clock.skip(8000);
  await expect.poll(() => match.view.outcome).toBe("left");

  drawer.proxy.refuse(false);
  await expect.poll(() => match.view.players[seat].isGone).toBe(false);
});

test("a drawing that the host wipes is gone from the stored log, and the replay ends as the match did", async () => {
  const server = await startServer();
  const { host, guessers } = await play(server);
  server.clock.skip(31_000);
  await guessers[0].match.act("guess", { text: "a horse" });
  await host.match.act("skip");
  await host.lobby.matchRequest({ action: "stop" });
  await expect.poll(() => nightOf(host.lobby).round.phase).toBe("finished");
  const replay = await fetchReplay(host.lobby, nightOf(host.lobby).round.matchId, () => {});
  expect(verifyReplay(withRules(replay)).run.state.game.outcome).toBe("skipped");
  const stored = JSON.stringify(await server.db().selectFrom("match_pages").selectAll().execute());
  expect(["1234,4321", "a horse"].filter((text) => stored.includes(text))).toEqual(["a horse"]);
});
