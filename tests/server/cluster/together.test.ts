// What nodes do for each other while all is well.
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { PuzzleMove } from "../../../games/chase/rules/puzzle.ts";
import { startSandbox } from "../../../sandbox/index.ts";
import { bundled } from "../../../server/paths.ts";
import { clickFor, play, privateAnswer, secretIn } from "../../support/cards.ts";
import { skippableClock } from "../../support/clock.ts";
import { postCard, startGame } from "../../support/desktop.ts";
import { sit } from "../../support/matches.ts";
import { post, record, startServer } from "../../support/moulin.ts";
import { rawSocket } from "../../support/network.ts";
import { startNodes } from "../../support/nodes.ts";
import { layStone, playTogether, ticksOn } from "../../support/playing.ts";
import { hasPostgres, usePostgres } from "../../support/postgres.ts";

const postgres = usePostgres();
const refusal = (code) => ({ code });

describe.skipIf(!hasPostgres)("two nodes", () => {
  test("one socket is in lobbies on both, and plays, talks and is refused in each as if it were there", async () => {
    const [one, two] = await startNodes(postgres, 2, { limits: { lobbiesPerUser: 2 } });
    const ada = await one.connect({ token: await two.guestToken("Ada") });
    const bram = await two.guest("Bram");
    const board = await playTogether([ada, bram], "crests");
    const race = await playTogether([bram, ada], "maze", { computers: "none" });
    expect([(await one.health()).matches, (await two.health()).matches]).toEqual([1, 1]);
    await layStone(board);
    await layStone(board);
    await ticksOn(race[1], 1);

    const heard = [board[0], race[1]].map(({ lobby }) => record(lobby, "message"));
    board[1].lobby.send(new Uint8Array([1]));
    race[0].lobby.send(new Uint8Array([2]), { reliable: false });
    await expect.poll(() => heard.map((each) => each.map(({ data }) => data[0]))).toEqual([[1], [2]]);
    await expect(race[1].lobby.update({ locked: true })).rejects.toMatchObject(refusal("not-owner"));
    await expect(ada.createLobby()).rejects.toMatchObject(refusal("too-many-lobbies"));
    await expect(ada.joinLobby("CDF-GHJ-346")).rejects.toMatchObject(refusal("lobby-not-found"));
    ada.close();
    await expect.poll(() => race[0].lobby.members.map(({ name }) => name)).toEqual(["Bram"]);
    expect([one.logs, two.logs]).toEqual([[], []]);
  });

  test("large broadcasts to many on the other node drop nobody", async () => {
    const [one, two] = await startNodes(postgres, 2);
    const lobby = await (await one.guest("Ada")).createLobby({ capacity: 50 });
    const readers = await Promise.all(Array.from({ length: 24 }, () => two.guest("Reader")));
    const states = readers.map((relay) => record(relay, "state"));
    const heard = await Promise.all(
      readers.map(async (relay) => record(await relay.joinLobby(lobby.code), "message")),
    );
    lobby.send(new Uint8Array(1_000_000));
    await expect.poll(() => heard.flat().length).toBe(24);
    expect(states.flat()).toEqual([]);
  });

  test("joining lobbies on both at once gets nobody past the limit", async () => {
    const nodes = await startNodes(postgres, 2, { limits: { lobbiesPerUser: 1 } });
    const codes = await Promise.all(
      nodes.map(async ({ admin }) => (await admin("POST", "/lobbies")).body.code),
    );
    const ada = await nodes[0].guest("Ada");
    const answers = await Promise.allSettled(codes.toReversed().map((code) => ada.joinLobby(code)));
    expect(answers.map(({ reason }) => reason?.code)).toEqual([undefined, "too-many-lobbies"]);
  });

  test("a search ranks the lobbies of both, and the admin routes reach any of them", async () => {
    const [one, two] = await startNodes(postgres, 2);
    const ids = [];
    for (const [index, rating] of ["10", "40", "30", "20"].entries()) {
      const made = await [one, two][index % 2].admin("POST", "/lobbies", {
        visibility: "public",
        metadata: { rating },
      });
      ids.push(made.body.id);
    }
    const ada = await one.guest("Ada");
    const found = await ada.searchLobbies({ sort: [{ key: "metadata.rating", near: 38 }], limit: 3 });
    expect(found.map(({ metadata }) => metadata.rating)).toEqual(["40", "30", "20"]);
    expect((await ada.searchLobbies()).map(({ id }) => id)).toEqual(ids);

    const events = record(await ada.joinLobby(found[0].code), "message", "delete");
    const path = `/lobbies/${found[0].id}`;
    expect((await one.admin("PATCH", path, { capacity: 0 })).status).toBe(400);
    expect((await one.admin("PATCH", path, { capacity: 3 })).body).toMatchObject({
      capacity: 3,
      members: [{ name: "Ada" }],
    });
    expect((await one.admin("POST", `${path}/messages`, { text: "hi" })).status).toBe(204);
    expect((await one.admin("DELETE", path)).status).toBe(204);
    await expect.poll(() => events).toMatchObject([{ from: "server" }, { reason: "ended" }]);
    expect((await one.admin("GET", path)).status).toBe(404);
  });

  test("invitations and requests to join cross between them", async () => {
    const [one, two] = await startNodes(postgres, 2);
    const [ada, bram, cleo] = [await one.guest("Ada"), await two.guest("Bram"), await two.guest("Cleo")];
    const lobby = await ada.createLobby({ locked: true });
    const joined = new Promise((resolve) => bram.on("invite", (invite) => resolve(invite.accept())));
    await lobby.invite(bram.user.id);
    expect((await joined).id).toBe(lobby.id);
    ada.on("joinRequest", (request) => request.accept(lobby));
    expect((await cleo.askToJoin(ada.user.id)).id).toBe(lobby.id);
    await expect(lobby.invite("nobody")).rejects.toMatchObject(refusal("user-not-found"));
  });

  test("the newest device wins, even when two come at once", async () => {
    const [one, two] = await startNodes(postgres, 2);
    const token = await one.guestToken("Ada");
    const first = await one.connect({ token });
    const [states, lobby] = [record(first, "state"), await first.createLobby()];
    const bram = await (await one.guest("Bram")).joinLobby(lobby.code);
    expect((await two.connect({ token })).launchLobby.id).toBe(lobby.id);
    await expect.poll(() => states).toMatchObject([{ state: "closed", error: refusal("replaced") }]);

    const racers = await Promise.allSettled([one, two, one, two].map((node) => node.connect({ token })));
    const survivors = () =>
      racers.filter(({ value }) => value?.state === "connected").map(({ value }) => value);
    await expect.poll(() => survivors().length).toBe(1);
    await survivors()[0].launchLobby.updateMember({ metadata: { here: "yes" } });
    await expect.poll(() => bram.members[0]).toMatchObject({ connected: true, metadata: { here: "yes" } });
  });

  test("a client is not closed for good by a late hello of its own", async () => {
    const [one, two] = await startNodes(postgres, 2);
    const token = await one.guestToken("Ada");
    const [live, late] = [await rawSocket(one.url), await rawSocket(two.url)];
    const { sessionId } = await live.hello(token);
    await late.hello(token, { sessionId, lobbies: [] });
    expect((await live.closed).reason).toBe("disconnected");
  });

  test("a saved game moves from one to the other with its last move", async () => {
    const [one, two] = await startNodes(postgres, 2);
    const token = await one.guestToken("Ada");
    const [there] = await playTogether([await one.connect({ token })], "chase", { mode: "puzzle" });
    there.watcher.match.play(PuzzleMove.wait);
    await there.relay.ping();
    const relay = await two.connect({ token });
    const here = await sit(relay);
    await here.ask("choose", { gameId: "chase", options: { mode: "puzzle" } });
    await here.ask("load-save");
    expect(here.watcher.match.moves).toHaveLength(1);
    expect((await one.health()).matches).toBe(0);
  });

  test("only a node can use the route between nodes, and one that cannot be reached is named", async () => {
    const [one] = await startNodes(postgres, 1, {
      env: { NODE_URL: "http://127.0.0.1:1" },
      limits: { leaseMs: 2000 },
    });
    const stranger = new WebSocket(`${one.url}/node`, { headers: { authorization: "Bearer guess" } });
    await expect(new Promise((_, reject) => stranger.on("error", reject))).rejects.toThrow("401");
    const two = await startServer({ env: { DATABASE_URL: one.env.DATABASE_URL }, limits: { leaseMs: 2000 } });
    await expect
      .poll(() => two.logs)
      .toContainEqual(expect.objectContaining({ msg: expect.stringContaining("NODE_URL") }));
    expect((await two.health()).node).toMatchObject({ peers: 0, unreachable: ["http://127.0.0.1:1"] });
  });

  test("one runs the bot, whose cards and clicks reach the lobbies of all, and another takes it over", async () => {
    const clock = skippableClock();
    const sandbox = await startSandbox({ port: 0, pageDir: bundled("sandbox"), clock });
    onTestFinished(() => sandbox.close());
    const nodes = await startNodes(postgres, 2, { env: sandbox.settings, clock });
    const botStates = () => Promise.all(nodes.map(async (node) => (await node.health()).bot.state));
    await expect.poll(async () => (await botStates()).sort()).toEqual(["ready", "standby"]);
    const [active, standby] = (await botStates())[0] === "ready" ? nodes : nodes.toReversed();
    const { ada, bram, cleo, dov } = sandbox.users;
    async function tokenOf(person, node) {
      const { instanceId, customId } = person.activity();
      return (
        await post(`${node.url}/api/sign-in/discord`, { code: person.authorize(), instanceId, customId })
      ).body.token;
    }

    // Friends who open the Activity at the same moment, on different nodes.
    await Promise.all([cleo.launch("voice"), dov.launch("voice")]);
    const tokens = [await tokenOf(cleo, active), await tokenOf(dov, standby)];
    const friends = await Promise.all(
      tokens.map((token, index) => [active, standby][index].connect({ token })),
    );
    expect(friends[0].launchLobby.id).toBe(friends[1].launchLobby.id);

    const card = await play(ada);
    await ada.click(card.id, "Join");
    const hers = await standby.connect({ token: await tokenOf(ada, standby) });
    expect(hers.launchLobby.code).toBe(card.code());
    await dov.click(card.id, "Join");
    await expect.poll(() => friends[1].launchLobby.code).toBe(card.code());
    await expect.poll(() => card.field("Players")).toMatch(/Ada.*Dov/s);
    const list = await privateAnswer(bram, "general", () => bram.command("general", "lobbies"));
    expect(list.embeds[0].description.match(/hosted by/g)).toHaveLength(2);

    await active.stop();
    await expect.poll(async () => (await standby.health()).bot.state).toBe("ready");
    const link = secretIn(await clickFor(bram, card, "Play in browser"));
    const { token } = (await post(`${standby.url}/api/sign-in/link`, { secret: link })).body;
    expect((await standby.connect({ token })).launchLobby.code).toBe(card.code());
    await expect.poll(() => card.field("Players")).toContain("Bram");
  });

  test("/invite finds a desktop game's lobby, and Join a friend's game, on whichever node", async () => {
    const clock = skippableClock();
    const sandbox = await startSandbox({ port: 0, pageDir: bundled("sandbox"), clock });
    onTestFinished(() => sandbox.close());
    const nodes = await startNodes(postgres, 2, { env: sandbox.settings, clock });
    const botStates = () => Promise.all(nodes.map(async (node) => (await node.health()).bot.state));
    await expect.poll(async () => (await botStates()).sort()).toEqual(["ready", "standby"]);
    const [active, standby] = (await botStates())[0] === "ready" ? nodes : nodes.toReversed();
    const { ada, bram, cleo, dov } = sandbox.users;
    const lobby = await (await startGame(standby, ada)).relay.createLobby();
    const card = await postCard(ada);

    const games = [await startGame(active, bram), await startGame(standby, cleo)];
    for (const person of [bram, cleo, dov]) await clickFor(person, card, "Join");
    games.push(await startGame(standby, dov));
    for (const { relay, joins } of games) {
      await expect.poll(() => joins).toMatchObject([{ code: lobby.code }]);
      await relay.joinLobby(lobby.code);
    }
    await expect.poll(() => card.field("Players")).toMatch(/Ada.*Bram.*Cleo.*Dov/s);
  });
});
