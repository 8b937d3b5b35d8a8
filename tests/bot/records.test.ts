import { expect, test } from "vitest";
import { plain } from "../../bot/markdown.ts";
import { HOME_GUILD } from "../../sandbox/cast.ts";
import { privateAnswer } from "../support/cards.ts";
import { startWithDiscord } from "../support/moulin.ts";
import { finished, store } from "../support/records.ts";

const origin = { guildId: HOME_GUILD.id, channelId: "1" };
const LONGEST = "*_@<>|`#".repeat(4);

const ask = (person, command, options, channel = "general") =>
  privateAnswer(person, channel, () => person.command(channel, command, options));

async function after(person, { id }, action) {
  expect((await action).callback).toBe(7);
  return person.messages("general").find((each) => each.id === id).embeds[0];
}

test("/leaderboard shows the top and the asker's place, and its buttons lead everywhere", async () => {
  const { ada, bram, db, clock } = await startWithDiscord();
  const empty = await ask(ada, "leaderboard");
  expect(empty.embeds[0].description).toContain("the first one is yours");
  const runners = Array.from({ length: 12 }, (_, n) => ({
    who: `p${n}`,
    name: LONGEST,
    timeMs: 1000 * (n + 1),
  }));
  for (const seats of [[...runners, { who: ada.id, name: "Ada", timeMs: 61_000 }], runners.slice(0, 1)])
    await store(db(), finished("maze", seats, { origin }), clock.now());

  const answer = await ask(ada, "leaderboard");
  const [{ title, description, footer }] = answer.embeds;
  expect(title).toBe("Windmill Run · This week");
  expect(description).toContain(`🥇 ${plain(LONGEST)} · **0:01.00**`);
  expect(description).toMatch(/`10`.*\n\n`13` \*\*Ada\*\* \(you\) · \*\*1:01.00\*\*$/);
  expect(footer.text).toMatch(/^13 players.*Board 1 of 2$/);
  const aside = (label) => privateAnswer(ada, "general", () => ada.click(answer.id, label));
  expect((await aside("What counts?")).content).toContain("Not ranked");
  expect((await aside("Daily maze times")).embeds[0].title).toContain("Daily maze");
  const click = (label) => after(ada, answer, ada.click(answer.id, label));
  expect((await click("Next board")).description).toContain("1 win in 1");
  expect((await click("All time")).title).toBe("Windmill Run · All time");
  expect((await click("My stats")).description).toContain("no. 13 of 13");
  expect((await after(ada, answer, ada.pickUsers(answer.id, ["bram"]))).description).toContain("Ask them");
  await click("Leaderboard");
  expect((await click("Crests")).description).toContain("No records of Crests");

  expect((await ask(bram, "stats", { member: "@Ada" })).embeds[0].description).toContain("**Ada**");
  expect((await ask(ada, "leaderboard", {}, "elsewhere")).embeds).toEqual(empty.embeds);
});

test("boards are suggested and found by their words, and the longest names fit", async () => {
  const { ada, db, clock } = await startWithDiscord();
  const fileName = LONGEST.repeat(3);
  for (let n = 0; n < 14; n++) {
    const seats = [{ who: ada.id, name: LONGEST, score: 1e300, timeMs: 900 }];
    await store(
      db(),
      finished("arcade", seats, { origin, file: `map ${n}`, remarks: { fileName: `n${n}x ${fileName}` } }),
      clock.now(),
    );
  }
  const suggested = async (board, channel = "general") =>
    (await ada.autocomplete(channel, "leaderboard", "board", { board })).choices;
  expect(await suggested("")).toHaveLength(25);
  expect(await suggested("", "elsewhere")).toEqual([]);
  const [{ name, value }, ...others] = await suggested("N7X score");
  expect(others).toEqual([]);
  for (const board of [value, name, "score n7x"])
    expect((await ask(ada, "leaderboard", { board })).embeds[0].description).toContain(
      `**Best score**\n${plain(`n7x ${fileName}`)}`,
    );
  expect((await ask(ada, "leaderboard", { board: "nothing" })).content).toContain("No board here");
  expect((await ask(ada, "stats")).embeds[0].description).toContain("14 matches");
});
