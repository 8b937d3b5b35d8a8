import { expect, test } from "vitest";
import { HOME_GUILD } from "../../sandbox/cast.ts";
import { Library } from "../../server/library/library.ts";
import { PublishedStore } from "../../server/library/store.ts";
import { readSettings } from "../../server/settings/settings.ts";
import { cardHandle, privateAnswer } from "../support/cards.ts";
import { ORCHARD, orchardWith } from "../support/maps.ts";
import { startWithDiscord } from "../support/moulin.ts";

async function startWithLibrary() {
  const moulin = await startWithDiscord();
  const library = new Library(
    { clock: moulin.clock, limits: readSettings({}).limits },
    new PublishedStore(moulin.db()),
  );
  function publish({ id, name: author }, name) {
    moulin.clock.skip(1);
    const submission = { gameId: "arcade", name, text: orchardWith({ name }), author: { id, name: author } };
    return library.publish({ guildId: HOME_GUILD.id, channelId: null }, submission);
  }
  return { ...moulin, publish };
}

async function suggested(person, command, options, channel = "general") {
  const { callback, choices } = await person.autocomplete(channel, command, "map", options);
  expect(callback).toBe(8);
  return choices.map(({ name }) => name);
}

const told = async (person, command, options, channel = "general") =>
  (await privateAnswer(person, channel, () => person.command(channel, command, options))).content;

test("suggestions match names and authors, stop at 25, and stay in their server", async () => {
  const { ada, bram, cleo, dov, publish } = await startWithLibrary();
  await publish(ada, "Bramble Café");
  for (let n = 0; n < 27; n++) await publish([bram, cleo, dov][n % 3], `Pond ${n}`);
  expect(await suggested(ada, "play", {})).toHaveLength(25);
  expect(await suggested(ada, "play", { map: " CAFE ada" })).toEqual(["Bramble Café, by Ada"]);
  expect((await suggested(ada, "play", { map: "bram" })).slice(0, 2)).toEqual([
    "Bramble Café, by Ada",
    "Pond 24, by Bram",
  ]);
  expect(await suggested(ada, "play", { game: "maze" })).toEqual([]);
  expect(await suggested(ada, "play", {}, "elsewhere")).toEqual([]);
});

test("a suggestion, its label or a typed name opens a lobby with that map", async () => {
  const { ada, bram, publish } = await startWithLibrary();
  await publish(ada, "*Pond*");
  const [{ name, value }] = (await bram.autocomplete("general", "play", "map")).choices;
  for (const map of [value, name, "*pond* "]) {
    const { originalId } = await bram.command("general", "play", { map });
    expect(cardHandle(ada, "general", originalId).embed().description).toContain(String.raw`**\*Pond\***`);
  }
});

test("whatever else is sent is refused in private, and opens nothing", async () => {
  const { ada, bram, publish, health } = await startWithLibrary();
  const { id } = await publish(ada, "Pond");
  await publish(bram, "Pond");
  expect(await told(ada, "play", { map: "@everyone" })).toContain(
    String.raw`No map called **\@everyone** is published`,
  );
  expect(await told(ada, "play", { map: "pond" })).toContain("More than one map");
  expect(await told(ada, "play", { map: id }, "elsewhere")).toContain("No map called");
  expect(await told(ada, "play", { map: id, game: "maze" })).toContain("Leave out the game");
  expect(await told(ada, "play", { map: id, file: { name: "a.json", content: ORCHARD } })).toContain(
    "not both",
  );
  expect(
    await told(ada, "play", { file: { name: "a.json", content: ORCHARD.replace("forward", "foward") } }),
  ).toContain(
    String.raw`Line 25, column 46\: actors\[1\].behaviors.updates\[0\].action\: "foward" is unknown`,
  );
  expect([bram.messages("general"), (await health()).lobbies]).toEqual([[], 0]);
});

test.each(["ManageMessages", "ManageGuild"])(
  "a map is removed by its author, or with %s",
  async (permission) => {
    const { ada, bram, cleo, publish, sandbox } = await startWithLibrary();
    await publish(ada, "Pond");
    const { id } = await publish(bram, "Pond");
    expect(await suggested(ada, "unpublish", {})).toEqual(["Pond, by Ada"]);
    expect(await told(ada, "unpublish", { map: id })).toContain("Only its author");
    expect(await told(ada, "unpublish", { map: "pond" })).toContain("**Pond**, by Ada, is no longer");
    sandbox.setPermissions("general", "cleo", { allow: [permission] });
    expect(await suggested(cleo, "unpublish", {})).toEqual(["Pond, by Bram"]);
    expect(await told(cleo, "unpublish", { map: id })).toContain("by Bram, is no longer");
    expect(await told(bram, "unpublish", { map: id })).toContain("No map called");
  },
);

test("a stalled disk gives no suggestions, in time", async () => {
  const { ada, publish, stallStorage } = await startWithLibrary();
  await publish(ada, "Pond");
  const release = await stallStorage();
  const names = await suggested(ada, "play", {}).finally(release);
  expect(names).toEqual([]);
});
