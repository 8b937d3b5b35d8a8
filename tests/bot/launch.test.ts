// When the Activity cannot open, or Discord refuses one of our messages, the player still gets in.
import { expect, test } from "vitest";
import { clickFor, linkIn, play, privateAnswer } from "../support/cards.ts";
import { startWithDiscord } from "../support/moulin.ts";

const landsIn = async (moulin, link) => (await moulin.connect({ link })).launchLobby.code;
const privateMessages = (person) => person.messages("general").filter(({ ephemeral }) => ephemeral);
const warnings = ({ logs }) => logs.map(({ msg }) => msg).join("\n");

test.each(["thread", "news", "stage", "afk"])(
  "in %s, Join and /join give the browser link at once",
  async (channel) => {
    const moulin = await startWithDiscord();
    const { ada, bram, cleo, sandbox } = moulin;
    const card = await play(ada, channel);
    const answers = [
      await clickFor(bram, card, "Join", channel),
      await privateAnswer(cleo, channel, () => cleo.command(channel, "join", { code: card.code() })),
    ];
    for (const answer of answers) {
      expect(answer.content).toContain("no Activity in this kind of channel");
      expect(await landsIn(moulin, linkIn(answer))).toBe(card.code());
    }
    expect(sandbox.interactions().map(({ callback }) => callback)).not.toContain(12);
    await expect.poll(() => card.field("Players")).toContain("Bram");
  },
);

test("Open in voice is not offered to a host in the AFK channel", async () => {
  const { ada } = await startWithDiscord();
  ada.joinVoice();
  const card = await play(ada);
  await expect.poll(card.buttons).toContain("Open in voice");
  ada.joinVoice("afk");
  await expect.poll(card.buttons).not.toContain("Open in voice");
});

test("a launch that nobody signs in from is followed up once with the link, and one that works is not", async () => {
  const moulin = await startWithDiscord();
  const { ada, bram, sandbox } = moulin;
  sandbox.setFaults({ unverified: true });
  const card = await play(ada);
  await ada.click(card.id, "Join");
  await moulin.enter(ada);
  for (const _ of [1, 2])
    expect(await bram.click(card.id, "Join")).toMatchObject({ callback: 12, launchFailure: "no-access" });
  // By the time that this is answered, the bot has heard Discord accept the launches.
  await play(ada, "council");
  const answer = await privateAnswer(bram, "general", () => moulin.clock.skip(15_000));
  expect(answer.content).toContain("Did the Activity not open?");
  expect(await landsIn(moulin, linkIn(answer))).toBe(card.code());
  await expect.poll(() => card.field("Players")).toBe("Ada, Bram");
  expect([privateMessages(ada).length, privateMessages(bram).length]).toEqual([0, 1]);
});

test("so is a launch from the App Launcher, where the bot answers it", async () => {
  const moulin = await startWithDiscord();
  const { ada, bram, sandbox } = moulin;
  sandbox.setFaults({ unverified: true });
  sandbox.setEntryPointHandler(1);
  const card = await play(ada);
  await expect(bram.launch("general")).rejects.toThrow("no-access");
  await play(ada, "council");
  const answer = await privateAnswer(bram, "general", () => moulin.clock.skip(15_000));
  expect(await landsIn(moulin, linkIn(answer))).toBe(card.code());
});

test("a PUBLIC_URL that Discord refuses in a button is named to the host, and the link comes as text", async () => {
  const moulin = await startWithDiscord({ env: { PUBLIC_URL: "http://attic:3000" } });
  const card = await play(moulin.ada);
  const { content } = await clickFor(moulin.bram, card, "Play in browser");
  expect(await landsIn(moulin, /<(http:\/\/attic:3000\S+)>/.exec(content)[1])).toBe(card.code());
  expect(warnings(moulin)).toContain("PUBLIC_URL");
  expect(JSON.stringify(moulin.logs)).not.toContain("#link=");
});

test("a card that a server's AutoMod blocks is named to the host, and the lobby can still be joined", async () => {
  const moulin = await startWithDiscord();
  const { ada, sandbox } = moulin;
  sandbox.failNext({ path: "/callback", code: 200_000 });
  const answer = await privateAnswer(ada, "general", () => ada.command("general", "play"));
  await ada.click(answer.id, "Join");
  expect(answer.content).toContain((await moulin.enter(ada)).launchLobby.code);
  expect(warnings(moulin)).toContain("AutoMod");
});

test("a command answers to its name in the user's language", async () => {
  const { ada } = await startWithDiscord();
  await expect(ada.command("general", "jouer")).rejects.toThrow("unknown-command");
  ada.setLocale("fr");
  expect((await ada.command("general", "jouer")).callback).toBe(4);
});
