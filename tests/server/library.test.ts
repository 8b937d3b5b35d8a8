import { expect, test } from "vitest";
import { libraryOf } from "../../activity/library/requests.ts";
import { BUILT_IN_MAPS } from "../../games/arcade/rules/maps/index.ts";
import { Library } from "../../server/library/library.ts";
import { PublishedStore } from "../../server/library/store.ts";
import { DEFAULT_LIMITS } from "../../server/limits.ts";
import { startWithBackend } from "../support/admin.ts";
import { sit } from "../support/matches.ts";

const mapNamed = (name, changes = {}) => JSON.stringify({ ...BUILT_IN_MAPS.catcher, name, ...changes });
const titles = async ({ shelf }) => (await shelf.list()).map(({ name, version }) => `${name} ${version}`);

async function member(server, userId, guildId = "1") {
  const player = await sit(await server.user(userId, { guildId }));
  return { ...player, shelf: libraryOf(player.lobby, "arcade") };
}

test("a published version never changes, outlives a restart, and is played by another", async () => {
  const server = await startWithBackend();
  const ada = await member(server, "ada");
  const publish = (lives) => ada.shelf.publish(mapNamed("Rain", { lives }));
  const [first, again, second] = await Promise.all([publish(2), publish(2), publish(5)]);
  expect([again, second.version]).toEqual([first, 2]);
  await server.stop();
  await server.start();

  const bram = await member(server, "bram");
  expect(await bram.shelf.list()).toEqual([{ ...second, author: { id: "ada", name: "ada" } }]);
  expect(JSON.parse(await bram.shelf.read(first.id)).lives).toBe(2);
  expect(await bram.ask("read-attached")).toBeNull();
  await bram.ask("attach-published", { id: second.id });
  expect(await bram.ask("read-attached")).toBe(await bram.shelf.read(second.id));
  await bram.ask("start");
  await expect.poll(() => bram.watcher.match?.setup.file).toBe(await bram.shelf.read(second.id));
  expect(bram.night()).toMatchObject({ gameId: "arcade", file: { name: "Rain" } });
});

test("one server never sees another's library, and only the author or the host removes from one", async () => {
  const server = await startWithBackend();
  const [ada, bram, stranger] = await Promise.all([
    member(server, "ada"),
    member(server, "bram"),
    member(server, "cleo", "2"),
  ]);
  const { id } = await ada.shelf.publish(mapNamed("Rain"));
  await ada.shelf.publish(mapNamed("Rain", { lives: 9 }));
  const copy = await bram.shelf.publish(mapNamed("Rain"));
  expect(await titles(stranger)).toEqual([]);
  for (const action of ["read-published", "attach-published", "unpublish"])
    await expect(stranger.ask(action, { id })).rejects.toMatchObject({ code: "not-published" });
  await expect(bram.shelf.remove(id)).rejects.toMatchObject({ code: "not-owner" });

  await ada.shelf.remove(id);
  expect((await server.admin("GET", "/published?guildId=1")).body).toEqual({ published: [copy] });
  expect((await server.admin("DELETE", `/published/${copy.id}`)).status).toBe(404);
  expect((await server.admin("DELETE", `/published/${copy.id}?guildId=1`)).status).toBe(204);
  expect(await titles(ada)).toEqual([]);
});

test("a bad map, and one past a quota, are refused with the cause", async () => {
  const server = await startWithBackend({ publishedPerUser: 2, publishedPerLibrary: 3 });
  const [ada, bram] = await Promise.all([member(server, "ada"), member(server, "bram")]);
  await expect(ada.shelf.publish(mapNamed("Bad", { lives: "many" }))).rejects.toThrow(/lives/);
  await expect(libraryOf(ada.lobby, "chase").publish("#Po#")).rejects.toMatchObject({ code: "bad-file" });
  const { id } = await ada.shelf.publish(mapNamed("One"));
  await ada.shelf.publish(mapNamed("Two"));
  await expect(ada.shelf.publish(mapNamed("Three"))).rejects.toThrow("One person may hold 2 versions");
  await bram.shelf.publish(mapNamed("Three"));
  await expect(bram.shelf.publish(mapNamed("Four"))).rejects.toThrow("One library may hold 3 versions");
  await ada.shelf.remove(id);
  await bram.shelf.publish(mapNamed("Four"));
  expect((await titles(ada)).sort()).toEqual(["Four 1", "Three 1", "Two 1"]);
});

test("long names that differ only at their end are different maps", async () => {
  const ada = await member(await startWithBackend(), "ada");
  const names = [1, 2].map((part) => `The Great Castle Adventure of Sir Bob, part ${part}`);
  for (const name of names) await ada.shelf.publish(mapNamed(name));
  expect((await titles(ada)).sort()).toEqual(names.map((name) => `${name} 1`));
});

test("a guest's map goes with their sign-in, and a member's does not", async () => {
  const server = await startWithBackend();
  const [guest, ada] = await Promise.all(
    [server.guest("Guest"), server.user("ada")].map(async (relay) => sit(await relay)),
  );
  for (const { lobby } of [guest, ada]) await libraryOf(lobby, "arcade").publish(mapNamed("Rain"));
  const library = new Library(
    { clock: { now: () => server.clock.now() + 31 * 24 * 3_600_000 }, limits: DEFAULT_LIMITS },
    new PublishedStore(server.db()),
  );
  await library.removeExpired();
  expect(await libraryOf(ada.lobby, "arcade").list()).toHaveLength(2);
  await server.db().deleteFrom("credentials").execute();
  await library.removeExpired();
  expect(await libraryOf(ada.lobby, "arcade").list()).toMatchObject([{ author: { id: "ada" } }]);
});
