// The exchange that Sylvajia had over Discord's Game SDK, made through the built library.
import { connect } from "moulin/client";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../../support/moulin.ts";

const [POSITIONS, WORLD] = [1, 2];
const encode = (message) => new TextEncoder().encode(JSON.stringify(message));

function createWorld() {
  const tile = (x, y) => ({
    type: (x * y) % 12,
    x,
    y,
    data: x % 16,
    background: x % 6 === 0 ? null : { type: 0, x, y, data: 0, background: null },
  });
  const world = {
    map: Array.from({ length: 63 }, (_, y) => Array.from({ length: 63 }, (_, x) => tile(x, y))),
    spawn: [2, 2],
    padding: "",
  };
  return { ...world, padding: " ".repeat(Math.max(0, 367_000 - encode(world).length)) };
}

async function arrive(url, name, code) {
  const relay = await connect({ url, auth: { guest: name } });
  const lobby = await (code ? relay.joinLobby(code) : relay.createLobby({ capacity: 4 }));
  const player = {
    relay,
    lobby,
    world: code ? null : createWorld(),
    worlds: 0,
    positions: new Map(),
    errors: [],
  };
  relay.on("error", (error) => player.errors.push(error));
  lobby.on("message", ({ from, channel, data }) => {
    const [type, body] = JSON.parse(new TextDecoder().decode(data));
    if (channel === POSITIONS) player.positions.set(from, [...(player.positions.get(from) ?? []), body[0]]);
    // Every member answers a request, and to everyone.
    else if (type === 0) lobby.send(encode([1, [0, player.world]]), { channel: WORLD });
    else Object.assign(player, { world: body[1], worlds: player.worlds + 1 });
  });

  const taken = lobby.members.map(({ metadata }) => metadata.color);
  await lobby.updateMember({
    metadata: { color: ["1", "2", "3", "4"].find((color) => !taken.includes(color)) },
  });
  let x = 0;
  const frames = setInterval(
    () => lobby.send(encode([0, [x++, 2.5, relay.user.id]]), { channel: POSITIONS, reliable: false }),
    1000 / 30,
  );
  onTestFinished(() => {
    clearInterval(frames);
    relay.close();
  });
  if (code) lobby.send(encode([0, 0]), { channel: WORLD });
  await expect.poll(() => player.world !== null).toBe(true);
  return player;
}

test("four players share colours, positions at 30 Hz and a world of 367 kB", async () => {
  const server = await startServer();
  const players = [await arrive(server.url, "Ada")];
  const { code } = players[0].lobby;
  for (const name of ["Bram", "Cleo", "Dov"]) players.push(await arrive(server.url, name, code));
  await expect((await server.guest("Fifth")).joinLobby(code)).rejects.toMatchObject({ code: "lobby-full" });

  expect(encode(createWorld()).length).toBeGreaterThanOrEqual(367_000);
  await expect.poll(() => players.map(({ worlds }) => worlds)).toEqual([3, 4, 4, 3]);
  for (const { lobby, world, positions, errors } of players) {
    expect(JSON.stringify(world) === JSON.stringify(createWorld())).toBe(true);
    expect(lobby.members.map(({ metadata }) => metadata.color)).toEqual(["1", "2", "3", "4"]);
    await expect
      .poll(() => [...positions.values()].map(({ length }) => length >= 60))
      .toEqual([true, true, true]);
    for (const xs of positions.values()) expect(xs).toEqual([...new Set(xs)].sort((a, b) => a - b));
    expect(errors).toEqual([]);
  }
});
