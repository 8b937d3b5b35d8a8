// What nodes do when one stops, dies or freezes, and when the database goes away.
import { describe, expect, test } from "vitest";
import { connect } from "../../../server/node-client.ts";
import { moulin } from "../../support/cli.ts";
import { record } from "../../support/moulin.ts";
import { startProxy } from "../../support/network.ts";
import { allLinked, healthOf, startNodes } from "../../support/nodes.ts";
import { inEpoch, lastTick, layStone, playTogether, ticksOn } from "../../support/playing.ts";
import { hasPostgres, usePostgres } from "../../support/postgres.ts";

const postgres = usePostgres();
const MAZE = { size: "large", computers: "none" };
const LEASE_MS = 2500;

/** A node in this process, and beside it one in a process of its own, which can be killed or frozen. */
async function startPair() {
  const [survivor] = await startNodes(postgres, 1, { limits: { leaseMs: LEASE_MS, regroupMs: 50 } });
  const run = moulin(["start"], { ...survivor.env, LIMIT_LEASE_MS: String(LEASE_MS) });
  const victim = { run, url: await run.printed(/Health +(\S+)\/healthz/) };
  await allLinked([survivor, victim]);
  return { survivor, victim, balancer: await startProxy(victim.url) };
}

describe.skipIf(!hasPostgres)("on PostgreSQL", () => {
  test("a rolling restart drops no match, no tick and no message", async () => {
    const [one, two] = await startNodes(postgres, 2);
    const balancer = await startProxy(one.url);
    const players = await playTogether(
      [await one.guest("Ada", balancer.url), await one.guest("Bram", balancer.url)],
      "maze",
      MAZE,
    );
    const [ada, bram] = players;
    const heard = record(bram.lobby, "message", "error");
    let sent = 0;
    ada.lobby.on("matchFrame", () => ada.lobby.send(Buffer.from(String(sent++))));
    for (const [epoch, leaving, staying] of [
      [1, one, two],
      [2, two, one],
    ]) {
      await ticksOn(ada, epoch);
      balancer.retarget(staying.url);
      await leaving.stop();
      await leaving.start();
      await inEpoch(players, epoch + 1);
      expect(ada.watcher.frames.find((frame) => "setup" in frame && frame.epoch > epoch).tick).toBe(
        lastTick(ada, epoch),
      );
    }
    await ticksOn(bram, 3);
    const count = sent;
    await expect.poll(() => heard.length).toBeGreaterThanOrEqual(count);
    expect(heard.map(({ data, code }) => code ?? Number(Buffer.from(data)))).toEqual([...heard.keys()]);
  });

  test("when a node is killed, another takes its matches, and the lobbies that nobody asks for too", async () => {
    const { survivor, victim, balancer } = await startPair();
    const players = await playTogether(
      [await survivor.guest("Ada", balancer.url), await survivor.guest("Bram")],
      "crests",
    );
    await layStone(players);
    await players[0].lobby.update({ metadata: { map: "cave" } });
    const idle = await connect({ url: victim.url, auth: { guest: "Cleo" } });
    await idle.createLobby({ visibility: "public" });

    balancer.retarget(survivor.url);
    victim.run.child.kill("SIGKILL");
    idle.close();
    await inEpoch(players, 2);
    expect([players[1].lobby.metadata.map, players[1].watcher.match.moves.length]).toEqual(["cave", 1]);
    await layStone(players);
    await expect.poll(async () => (await players[1].relay.searchLobbies()).length).toBe(1);
  });

  test("a frozen node that wakes writes and sends nothing of what it had, and joins afresh", async () => {
    const { survivor, victim, balancer } = await startPair();
    const players = await playTogether(
      [await survivor.guest("Ada", balancer.url), await survivor.guest("Bram")],
      "maze",
      MAZE,
    );
    const [ada, bram] = players;
    await ticksOn(bram, 1);
    const { id } = (await healthOf(victim)).node;

    victim.run.child.kill("SIGSTOP");
    await ticksOn(bram, 2);
    const framesWhileFrozen = ada.watcher.frames.length;
    const stale = ada.lobby.update({ metadata: { stale: "yes" } });
    await bram.lobby.updateMember({ metadata: { fresh: "yes" } });
    balancer.retarget(survivor.url);
    victim.run.child.kill("SIGCONT");
    await expect(stale).rejects.toMatchObject({ code: "disconnected" });
    await ticksOn(ada, 2);
    expect(ada.watcher.frames.slice(framesWhileFrozen).filter(({ epoch }) => epoch === 1)).toEqual([]);

    await expect.poll(async () => (await healthOf(victim)).node?.id ?? id).not.toBe(id);
    await allLinked([survivor, victim]);
    expect((await healthOf(victim)).lobbies).toBe(0);
    const [stored] = await survivor.db().selectFrom("lobbies").selectAll().execute();
    expect(stored.metadata).not.toContain("stale");
    const cleo = await survivor.guest("Cleo", victim.url);
    expect((await cleo.joinLobby(ada.lobby.code)).members[1].metadata).toEqual({ fresh: "yes" });
  });

  test("a node whose lease was taken cannot write, even while its own clock says that it may", async () => {
    const [node] = await startNodes(postgres, 1, { limits: { leaseMs: 600_000 } });
    const lobby = await (await node.guest("Ada")).createLobby();
    await node.db().deleteFrom("nodes").execute();
    await expect(lobby.update({ locked: true })).rejects.toThrow();
    await expect.poll(() => lobby.updateMember({ metadata: {} })).toBeUndefined();
    expect(lobby.locked).toBe(false);
  });

  test("an outage of the database pauses a match, which then goes on in the same epoch and keeps its seats", async () => {
    const nodes = await startNodes(postgres, 2, { limits: { leaseMs: LEASE_MS } });
    const players = await playTogether(
      [await nodes[0].guest("Ada"), await nodes[1].guest("Bram")],
      "maze",
      MAZE,
    );
    const [ada, bram] = players;
    const heard = record(bram.lobby, "message", "error");
    await ticksOn(bram, 1);
    let pausedAt = 0;
    await postgres.stop();
    try {
      await expect
        .poll(() => players.map(({ relay }) => relay.state))
        .toEqual(["reconnecting", "reconnecting"]);
      expect((await fetch(`${nodes[0].url}/healthz`)).status).toBe(503);
      pausedAt = lastTick(ada, 1);
      ada.lobby.send(new Uint8Array([1]));
      nodes[0].clock.skip(120_000);
    } finally {
      await postgres.start();
    }
    await expect.poll(() => heard).toMatchObject([{ name: "message" }]);
    await ticksOn(bram, 1);
    const snapshot = ada.watcher.frames.findLast(({ kind }) => kind === "snapshot");
    expect([snapshot.epoch, snapshot.seat]).toEqual([1, 0]);
    expect(snapshot.tick).toBe(pausedAt);
  });
});
