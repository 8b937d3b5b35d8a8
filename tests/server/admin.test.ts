import { expect, test } from "vitest";
import { adminOf, startWithBackend } from "../support/admin.ts";
import { record, startServer } from "../support/moulin.ts";

test("a backend creates, reads, updates, searches, messages and deletes a lobby", async () => {
  const { admin, user } = await startWithBackend();
  const created = await admin("POST", "/lobbies", { capacity: 4, metadata: { map: "forest" } });
  expect(created).toMatchObject({
    status: 201,
    body: { ownerId: "server", capacity: 4, visibility: "private", members: [] },
  });
  const path = `/lobbies/${created.body.id}`;

  const [hers, his] = [
    (await user("ada", { lobbyId: created.body.id })).launchLobby,
    await (await user("bram")).joinLobby(created.body.code),
  ];
  await expect(hers.update({ locked: true })).rejects.toMatchObject({ code: "not-owner" });
  await admin("PATCH", path, { locked: true, ownerId: "bram", metadata: { map: "cave" } });
  await admin("PATCH", `${path}/members/ada`, { metadata: { team: "red" } });
  const expected = {
    locked: true,
    ownerId: "bram",
    metadata: { map: "cave" },
    members: [{ id: "ada", metadata: { team: "red" } }, { id: "bram" }],
  };
  expect((await admin("GET", path)).body).toMatchObject(expected);
  await expect.poll(() => his).toMatchObject(expected);
  const query = { filter: [{ key: "metadata.map", op: "=", value: "cave" }] };
  expect((await admin("POST", "/lobbies/search", query)).body.lobbies).toMatchObject([
    { id: hers.id, slots: 2 },
  ]);

  const [toAda, toBram] = [record(hers, "message", "delete"), record(his, "message", "delete")];
  await admin("POST", `${path}/messages`, { base64: "AQI=", to: "ada", channel: 7 });
  await admin("POST", `${path}/messages`, { text: "é" });
  expect((await admin("DELETE", path)).status).toBe(204);
  const forAll = [{ from: "server", channel: 0, data: new Uint8Array([0xc3, 0xa9]) }, { reason: "ended" }];
  await expect
    .poll(() => toAda)
    .toMatchObject([{ from: "server", channel: 7, data: new Uint8Array([1, 2]) }, ...forAll]);
  await expect.poll(() => toBram).toMatchObject(forAll);
  expect(await admin("GET", path)).toMatchObject({
    status: 404,
    body: { error: { code: "lobby-not-found" } },
  });
});

test("a backend kicks, bans and unbans, and takes a lobby back", async () => {
  const { admin, user } = await startWithBackend();
  const { id, code } = (await admin("POST", "/lobbies", { ownerId: "ada" })).body;
  const ada = await user("ada");
  await (await ada.joinLobby(code)).update({ capacity: 3 });
  expect((await admin("PATCH", `/lobbies/${id}`, { ownerId: "server" })).body.ownerId).toBe("server");
  expect((await admin("DELETE", `/lobbies/${id}/members/ada`)).body.members).toEqual([]);
  expect((await admin("PUT", `/lobbies/${id}/bans/ada`)).body.bannedIds).toEqual(["ada"]);
  await expect(ada.joinLobby(code)).rejects.toMatchObject({ code: "banned" });
  await admin("DELETE", `/lobbies/${id}/bans/ada`);
  await ada.joinLobby(code);
});

test("a backend's lobby that nobody enters idles out", async () => {
  const server = await startWithBackend();
  await server.admin("POST", "/lobbies");
  server.clock.skip(20 * 60_000);
  await expect.poll(async () => (await server.health()).lobbies).toBe(0);
});

test("a minted token names its user and their server, and expires", async () => {
  const server = await startWithBackend();
  const { admin, user } = server;
  const create = async (guildId) =>
    (await admin("POST", "/lobbies", { visibility: "public", guildId })).body.id;
  const [anywhere, here] = [await create(undefined), await create("1"), await create("2")];
  const found = async (relay) => (await relay.searchLobbies()).map(({ id }) => id);
  expect([await found(await user("ada", { guildId: "1" })), await found(await user("bram"))]).toEqual([
    [anywhere, here],
    [anywhere],
  ]);
  expect((await admin("POST", "/lobbies/search", { guildId: "1" })).body.lobbies).toMatchObject([
    { id: here },
  ]);

  const token = await server.mint("steam:76561", { name: " Cleo\n", expiresInSeconds: 60 });
  expect((await server.connect({ token })).user).toEqual({ id: "steam:76561", name: "Cleo", avatar: null });
  server.clock.skip(60_000);
  await expect(server.connect({ token })).rejects.toMatchObject({ code: "unauthorized" });
});

test("the routes need the key, answer no other origin, and do not exist without one", async () => {
  const server = await startWithBackend();
  const playerToken = await server.mint("ada");
  for (const key of ["", "wrong", playerToken]) {
    for (const [method, path] of [
      ["POST", "/tokens"],
      ["POST", "/lobbies"],
      ["POST", "/lobbies/search"],
      ["GET", "/lobbies/x"],
    ]) {
      expect(await adminOf(server, key)(method, path)).toMatchObject({
        status: 401,
        body: { error: { code: "unauthorized" } },
      });
    }
  }
  expect((await server.admin("POST", "/lobbies")).headers.get("access-control-allow-origin")).toBeNull();
  expect(await adminOf(await startServer())("POST", "/lobbies")).toMatchObject({
    status: 404,
    body: { error: { message: expect.stringContaining("ADMIN_KEY") } },
  });
});

test.each([
  ["/tokens", { userId: "server", name: "x" }, 400, "userId: that id is reserved"],
  ["/tokens", { userId: "a b", name: "x" }, 400, "userId: expected up to 64"],
  ["/tokens", { userId: "a", name: "x", guildId: 12 }, 400, "guildId"],
  ["/tokens", { userId: "a", name: "x", lobbyId: "gone" }, 404, "No open lobby"],
  ["/lobbies", { capasity: 4 }, 400, "capasity"],
  ["/lobbies", { capacity: 101 }, 413, "at most 100"],
  ["/lobbies", { metadata: { "moulin.table": "" } }, 400, "Only the server writes"],
  ["/lobbies/ID/messages", {}, 400, "either text or base64"],
  ["/lobbies/ID/messages", { text: "x", to: "nobody" }, 404, "not in the lobby"],
  ["/lobbies/ID/messages", { text: "x".repeat(1_100_000) }, 413, "at most 1048576"],
])("a bad POST to %s is refused with its cause (%#)", async (path, body, status, cause) => {
  const { admin } = await startWithBackend();
  const { id } = (await admin("POST", "/lobbies")).body;
  expect(await admin("POST", path.replace("ID", id), body)).toMatchObject({
    status,
    body: { error: { message: expect.stringContaining(cause) } },
  });
});
