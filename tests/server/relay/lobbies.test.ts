import { expect, test } from "vitest";
import { record, startServer } from "../../support/moulin.ts";

const names = (lobby) => lobby.members.map(({ name }) => name);
const refusal = (code) => ({ name: "RelayError", code });

async function pair(options = {}, serverOptions = {}) {
  const server = await startServer(serverOptions);
  const [ada, bram] = [await server.guest("Ada"), await server.guest("Bram")];
  const hers = await ada.createLobby(options);
  const his = await bram.joinLobby(hers.code.toLowerCase());
  await expect.poll(() => names(hers)).toEqual(["Ada", "Bram"]);
  return { server, ada, bram, hers, his };
}

test("members see a lobby's life as events", async () => {
  const { server, ada, hers, his } = await pair({ metadata: { map: "forest", mode: "duel" } });
  expect(his).toMatchObject({ id: hers.id, ownerId: ada.user.id, capacity: 16, locked: false });
  const events = record(his, "update", "delete", "memberJoin", "memberUpdate", "memberLeave");

  const cleos = await (await server.guest("Cleo")).joinLobby(hers.code);
  await cleos.updateMember({ metadata: { colour: "red" } });
  await cleos.leave();
  await hers.update({ metadata: { map: "cave", mode: null }, locked: true });
  expect(hers.metadata).toEqual({ map: "cave" });
  await hers.delete();
  await expect
    .poll(() => events)
    .toMatchObject([
      { name: "Cleo", connected: true },
      { name: "Cleo", metadata: { colour: "red" } },
      { name: "Cleo" },
      { name: "update", locked: true, metadata: { map: "cave" } },
      { name: "delete", reason: "ended" },
    ]);
  expect((await server.health()).lobbies).toBe(0);
});

test("messages go to the others or to one, under the sender's own id", async () => {
  const { server, ada, bram, hers, his } = await pair();
  const cleos = await (await server.guest("Cleo")).joinLobby(hers.code);
  const [toAda, toBram, toCleo] = [hers, his, cleos].map((lobby) => record(lobby, "message"));
  hers.send(new Uint8Array([1]), { to: bram.user.id, channel: 255 });
  hers.send(new Uint8Array([2]), { reliable: false });
  const from = ada.user.id;
  const forAll = { name: "message", from, channel: 0, data: new Uint8Array([2]) };
  await expect
    .poll(() => toBram)
    .toEqual([{ name: "message", from, channel: 255, data: new Uint8Array([1]) }, forAll]);
  await expect.poll(() => toCleo).toEqual([forAll]);
  expect(toAda).toEqual([]);
});

test("a message sent in answer to a join reaches the newcomer", async () => {
  const server = await startServer();
  const hers = await (await server.guest("Ada")).createLobby();
  const bram = await server.guest("Bram");
  const release = await server.stallStorage();
  hers.on("memberJoin", () => {
    hers.send(new Uint8Array(367_000));
    void hers.updateMember({ metadata: { sent: "yes" } });
  });
  hers.on("memberUpdate", release);
  const received = record(await bram.joinLobby(hers.code), "message");
  await expect.poll(() => received.map(({ data }) => data.length)).toEqual([367_000]);
});

test("refusals carry stable codes, and change nothing", async () => {
  const { server, hers, his } = await pair({ capacity: 2 });
  const cleo = await server.guest("Cleo");
  await expect(cleo.joinLobby(hers.code)).rejects.toMatchObject(refusal("lobby-full"));
  await hers.update({ capacity: 3, locked: true });
  await expect(cleo.joinLobby(hers.code)).rejects.toMatchObject(refusal("lobby-locked"));
  await expect(cleo.joinLobby("nonsense")).rejects.toMatchObject(refusal("lobby-not-found"));
  await expect(his.update({ locked: false })).rejects.toMatchObject(refusal("not-owner"));
  await expect(his.delete()).rejects.toMatchObject(refusal("not-owner"));
  await expect(hers.update({ capacity: 1 })).rejects.toMatchObject(refusal("bad-request"));
  await expect(hers.update({ capacity: 101 })).rejects.toMatchObject(refusal("too-large"));
  await expect(hers.update({ ownerId: cleo.user.id })).rejects.toMatchObject(refusal("not-member"));
  await expect(hers.update({ locked: false, metadata: { "moulin.table": "{}" } })).rejects.toMatchObject(
    refusal("read-only"),
  );
  await expect(hers.update({ metadata: { level: 3 } })).rejects.toThrow(
    "metadata: expected an object of strings",
  );
  expect(hers).toMatchObject({ capacity: 3, locked: true, metadata: {} });
});

test("metadata is bounded by key, by value and in all", async () => {
  const { hers } = await pair();
  const values = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, key) => [key, "v".repeat(4000)]));
  await hers.update({ metadata: { ["k".repeat(256)]: "é".repeat(2048) } });
  for (const metadata of [{ ["k".repeat(257)]: "" }, { k: "é".repeat(2049) }, values(16)]) {
    await expect(hers.update({ metadata })).rejects.toMatchObject(refusal("too-large"));
  }
  await hers.updateMember({ metadata: values(4) });
  await expect(hers.updateMember({ metadata: values(5) })).rejects.toMatchObject(refusal("too-large"));
});

test("a key named __proto__ is plain data", async () => {
  const { his } = await pair({ metadata: JSON.parse('{"__proto__":"x"}') });
  expect(Object.entries(his.metadata)).toEqual([["__proto__", "x"]]);
});

test("a search finds only public, unlocked lobbies that pass its filters", async () => {
  const server = await startServer();
  const ada = await server.guest("Ada");
  const create = (visibility, metadata, locked = false) => ada.createLobby({ visibility, metadata, locked });
  const nine = await create("public", { map: "forest", level: "9" });
  const ten = await create("public", { map: "cave", level: "10" });
  await create("private", { map: "forest" });
  await create("public", { map: "forest" }, true);
  const bram = await server.guest("Bram");
  const found = async (query) => (await bram.searchLobbies(query)).map(({ code }) => code);

  expect(await found({})).toEqual([nine.code, ten.code]);
  expect(await found({ limit: 1 })).toEqual([nine.code]);
  expect(await found({ filter: [{ key: "metadata.map", op: "=", value: "forest" }] })).toEqual([nine.code]);
  expect(await found({ filter: [{ key: "metadata.level", op: ">", value: 9 }] })).toEqual([ten.code]);
  expect(await found({ filter: [{ key: "slots", op: ">=", value: 16 }] })).toEqual([]);
});

test("an update is answered only once it is stored, and a restart brings it all back", async () => {
  const { server, ada, bram, hers, his } = await pair({ visibility: "public" });
  await his.updateMember({ metadata: { colour: "red" } });
  const release = await server.stallStorage();
  let answered = false;
  const updating = hers.update({ metadata: { map: "cave" }, ownerId: bram.user.id }).then(() => {
    answered = true;
  });
  await ada.searchLobbies();
  expect(answered).toBe(false);
  release();
  await updating;

  const events = record(hers, "gap", "delete", "memberLeave");
  await server.stop();
  await server.start();
  const cleos = await (await server.guest("Cleo")).joinLobby(hers.code);
  expect(cleos).toMatchObject({
    id: hers.id,
    ownerId: bram.user.id,
    visibility: "public",
    metadata: { map: "cave" },
  });
  await expect
    .poll(() => cleos.members)
    .toMatchObject([
      { name: "Ada", connected: true },
      { name: "Bram", connected: true, metadata: { colour: "red" } },
      { name: "Cleo" },
    ]);
  await expect.poll(() => events).toEqual([{ name: "gap" }]);
});

test("a write that fails is not answered as stored", async () => {
  const { server, hers } = await pair();
  await server.db().schema.alterTable("lobbies").renameTo("elsewhere").execute();
  await expect(hers.update({ locked: true })).rejects.toMatchObject(refusal("server-error"));
  expect(server.logs).toContainEqual(expect.objectContaining({ msg: "Could not store a lobby" }));
});

test("a join that cannot be stored is undone", async () => {
  const { server, hers } = await pair();
  const cleo = await server.guest("Cleo");
  await server.db().schema.alterTable("members").renameTo("elsewhere").execute();
  await expect(cleo.joinLobby(hers.code)).rejects.toMatchObject(refusal("server-error"));
  await expect.poll(() => [names(hers), cleo.lobbies]).toEqual([["Ada", "Bram"], []]);
});
