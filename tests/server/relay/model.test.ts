// Random operations, drops and resumes over real sockets. The seed fixes what is tried; the network's timing varies.
import { expect, test } from "vitest";
import { pick, randomBelow } from "../../../shared/games/random.ts";
import { startWithBackend } from "../../support/admin.ts";
import { startProxy } from "../../support/network.ts";
import { startNodes } from "../../support/nodes.ts";
import { hasPostgres, usePostgres } from "../../support/postgres.ts";

const CLIENTS = 6;
const STEPS = 700;
/** What an operation may meet when it races with the others. Anything else is a fault. */
const EXPECTED =
  /^(disconnected|not-owner|not-member|lobby-(full|locked|not-found)|too-many-lobbies|banned|user-not-found|invite-expired|rate-limited)$/;

/** Tight enough that pacing and sending again both happen. */
const limits = {
  userMessageBurst: 60,
  lobbyBytesPerSecond: 150_000,
  lobbyByteBurst: 30_000,
  wrongCodesPerMinute: 1000,
  invitesPerMinute: 1000,
};
const postgres = usePostgres();

async function createModel(seed, nodeCount) {
  const nodes =
    nodeCount > 1 ? await startNodes(postgres, nodeCount, { limits }) : [await startWithBackend(limits)];
  const [server] = nodes;
  const random = { seed };
  const faults = [];
  const settle = (work) => work.catch((error) => EXPECTED.test(error.code) || faults.push(error));
  const clients = [];
  for (let index = 0; index < CLIENTS; index++) {
    const jitter = { seed: seed + index };
    const proxy = await startProxy(nodes[index % nodeCount].url, { delayMs: () => randomBelow(jitter, 4) });
    const relay = await server.connect({ token: await server.mint(`user${index}`) }, proxy.url);
    relay.on("error", (error) => error.code === "not-member" || faults.push(error));
    clients.push({ id: relay.user.id, relay, proxy });
  }

  /** One for each stay of a client in a lobby, with all that it sent and heard there. */
  const stays = new Map();
  function follow(client, lobby) {
    if (stays.has(lobby)) return;
    const stay = { index: stays.size, userId: client.id, lobby, sent: [], heard: [] };
    stays.set(lobby, stay);
    lobby.on("message", ({ from, channel, data }) =>
      stay.heard.push({ from, channel, ...JSON.parse(Buffer.from(data)) }),
    );
  }
  for (const client of clients)
    client.relay.on("invite", (invite) => settle(invite.accept().then((lobby) => follow(client, lobby))));

  function send(lobby, { to, reliable = true }) {
    const stay = stays.get(lobby);
    const letter = { stay: stay.index, number: stay.sent.length, reliable, to };
    const padding = " ".repeat(pick(random, [0, 0, 10, 3000]));
    lobby.send(Buffer.from(JSON.stringify(letter) + padding), { to, reliable, channel: letter.number % 256 });
    stay.sent.push(letter);
  }
  return { server, nodes, random, faults, settle, clients, stays, follow, send };
}

function operations({ server, nodes, random, clients, stays, follow, send }, client, lobby) {
  const other = pick(
    random,
    clients.filter((each) => each !== client),
  ).id;
  const known = pick(random, [...stays.keys()].slice(-12));
  const metadata = () =>
    Object.fromEntries([[pick(random, ["a", "b", "__proto__"]), pick(random, ["x", "y", null])]]);
  const join = async () =>
    known &&
    follow(client, await client.relay.joinLobby(pick(random, [known.code, known.code, known.spectatorCode])));
  const drop = (side) => async () => {
    client.proxy.deafen(side);
    await server.health();
    client.proxy.retarget(pick(random, nodes).url);
    client.proxy.cut();
  };
  const anywhere = [
    join,
    join,
    join,
    async () => stays.size % 4 === 0 && follow(client, await client.relay.createLobby({ capacity: 5 })),
    async () => client.proxy.cut(),
    drop("client"),
    drop("server"),
  ];
  if (!lobby) return anywhere;
  const burst = async () => {
    for (let count = randomBelow(random, 12); count >= 0; count--)
      send(lobby, { to: pick(random, [undefined, undefined, other]), reliable: count % 4 > 0 });
  };
  const rarely = [
    () => lobby.leave(),
    () => lobby.kick(other),
    () => lobby.ban(other),
    () => lobby.unban(other),
    () => lobby.delete(),
    () => lobby.update({ ownerId: other }),
  ];
  return [
    ...anywhere,
    ...Array(14).fill(burst),
    () => lobby.update({ metadata: metadata(), locked: randomBelow(random, 5) === 0 }),
    () => lobby.updateMember({ metadata: metadata() }),
    () => lobby.invite(other),
    pick(random, rarely),
  ];
}

/** A spectator is shown another `code`. */
const SHARED_FIELDS = [
  "id",
  "spectatorCode",
  "ownerId",
  "capacity",
  "locked",
  "visibility",
  "metadata",
  "bannedIds",
  "members",
];
const viewOf = (lobby) => JSON.stringify(SHARED_FIELDS.map((field) => lobby[field]));

test.each([[1, 1], [2, 1], ...(hasPostgres ? [[3, 3]] : [])])(
  "clients agree with the server, and no reliable message is lost, repeated or reordered (seed %i, %i nodes)",
  async (seed, nodeCount) => {
    const model = await createModel(seed, nodeCount);
    const { server, random, clients, stays, settle, send } = model;
    const held = (client) => client.relay.lobbies.filter((lobby) => stays.has(lobby));
    // One lobby that nobody leaves, in which every message must reach everybody that it is meant for.
    const { code, id: anchorId } = (await server.admin("POST", "/lobbies")).body;
    for (const client of clients) model.follow(client, await client.relay.joinLobby(code));

    const running = [];
    for (let step = 0; step < STEPS; step++) {
      const client = pick(random, clients);
      const lobby = pick(random, held(client));
      const choices = operations(model, client, lobby);
      // The last choice is the one that could end a stay.
      running.push(settle(pick(random, lobby?.id === anchorId ? choices.slice(0, -1) : choices)()));
      await server.health();
    }
    for (const { proxy } of clients) proxy.cut();
    await Promise.all(running);

    // Once a last message is through, so is everything before it.
    await expect.poll(() => Promise.all(clients.map(({ relay }) => relay.ping()))).toBeDefined();
    for (const lobby of clients.flatMap(held)) send(lobby, {});
    await Promise.all(clients.flatMap(held).map((lobby) => settle(lobby.flush())));
    await expect
      .poll(async () => {
        const listings = (await server.admin("POST", "/lobbies/search", { limit: 100 })).body.lobbies;
        const truth = await Promise.all(
          listings.map(async ({ id }) => (await server.admin("GET", `/lobbies/${id}`)).body),
        );
        await Promise.all(clients.map(({ relay }) => relay.ping()));
        return clients.filter(({ id, relay }) => {
          const theirs = truth.filter(({ members }) => members.some((member) => member.id === id));
          return String(relay.lobbies.map(viewOf).sort()) !== String(theirs.map(viewOf).sort());
        }).length;
      })
      .toBe(0);

    let delivered = 0;
    const all = [...stays.values()];
    for (const hearer of all) {
      for (const sender of all.filter(
        (stay) => stay.lobby.id === hearer.lobby.id && stay.userId !== hearer.userId,
      )) {
        const heard = hearer.heard.filter((letter) => letter.stay === sender.index);
        for (const { from, channel, number } of heard)
          expect([from, channel]).toEqual([sender.userId, number % 256]);
        expect(heard.filter(({ to }) => (to ?? hearer.userId) !== hearer.userId)).toEqual([]);
        const numbers = (letters, reliable) =>
          letters.filter((letter) => letter.reliable === reliable).map(({ number }) => number);
        expect(numbers(heard, false)).toEqual([...new Set(numbers(heard, false))].sort((a, b) => a - b));

        // Whoever came late or left early hears an unbroken run of what was sent, and others hear all of it.
        const meant = numbers(
          sender.sent.filter(({ to }) => (to ?? hearer.userId) === hearer.userId),
          true,
        );
        const got = numbers(heard, true);
        const start = hearer.lobby.id === anchorId ? 0 : Math.max(0, meant.indexOf(got[0]));
        const bothStayed = [hearer, sender].every(({ lobby }) => clients.flatMap(held).includes(lobby));
        expect(got).toEqual(meant.slice(start, bothStayed ? undefined : start + got.length));
        delivered += got.length;
      }
    }
    expect(model.faults).toEqual([]);
    expect(model.nodes.flatMap(({ logs }) => logs)).toEqual([]);
    expect(delivered).toBeGreaterThan(2000);
    expect(clients.reduce((sum, { proxy }) => sum + proxy.connections(), 0)).toBeGreaterThan(40);
  },
  120_000,
);
