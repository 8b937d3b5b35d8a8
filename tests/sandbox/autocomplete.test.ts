import { Events } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { APPLICATION } from "../../sandbox/cast.ts";
import { describeInBrowser, launchBrowser } from "../support/browser.ts";
import { ENTRY_POINT, openWithBot, PLAY } from "./stage.ts";

const MAP = { type: 3, name: "map", description: "Which map", autocomplete: true };
const POND = { name: "Pond, by Ada", value: "id-1" };

async function openWithAutocomplete() {
  const stage = await openWithBot();
  const register = (option) =>
    stage.api("PUT", `/applications/${APPLICATION.id}/commands`, [
      { ...PLAY, options: [...PLAY.options, option] },
      ENTRY_POINT,
    ]);
  await register(MAP);
  return { ...stage, register };
}

test("discord.js hears what is typed so far, and its suggestions come back", async () => {
  const { ada, receive } = await openWithAutocomplete();
  const { interaction, outcome } = await receive(
    ada.autocomplete("general", "play", "map", { game: "maze", map: "po" }),
  );
  expect([interaction.options.getFocused(), interaction.options.getString("game")]).toEqual(["po", "maze"]);
  await interaction.respond([POND]);
  expect(await outcome).toMatchObject({ callback: 8, choices: [POND] });
  await expect(ada.autocomplete("general", "play", "game")).rejects.toMatchObject({ code: "bad-option" });
});

test("Discord's rules hold: the limits, the one kind of answer, the deadline and no choices beside it", async () => {
  const { ada, api, clock, receive, register } = await openWithAutocomplete();
  const answer = async ({ id, token }, type, data) =>
    (await api("POST", `/interactions/${id}/${token}/callback`, { type, data })).code;
  const { interaction } = await receive(ada.autocomplete("general", "play", "map"));
  const long = "x".repeat(101);
  for (const choices of [
    Array(26).fill(POND),
    [{ ...POND, name: long }],
    [{ ...POND, value: long }],
    [{ ...POND, value: 1 }],
  ])
    expect(await answer(interaction, 8, { choices })).toBe(50035);
  expect([await answer(interaction, 5), await answer(interaction, 4, { content: "a" })]).toEqual([
    50035, 50035,
  ]);
  expect(await answer((await receive(ada.command("general", "play"))).interaction, 8, { choices: [] })).toBe(
    50035,
  );
  clock.skip(3001);
  expect(await answer(interaction, 8, { choices: [] })).toBe(10062);
  expect((await register({ ...MAP, choices: [POND] })).code).toBe(50035);
});

describeInBrowser("the composer", () => {
  test("it shows suggestions, and sends the value of one that is picked or else the text", async () => {
    const { bot, sandbox } = await openWithAutocomplete();
    bot.on(Events.InteractionCreate, (interaction) =>
      interaction.isAutocomplete()
        ? interaction.respond(interaction.options.getFocused() === "bog" ? [] : [POND])
        : interaction.reply(`Got ${interaction.options.getString("map")}`),
    );
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(`${sandbox.pageUrl}?users=ada`);
    const box = page.getByRole("combobox", { name: "Message" });
    await box.fill("/play ");
    await page.getByRole("option", { name: "map:" }).click();
    await page.getByRole("option", { name: POND.name }).click();
    await page.getByText("Got id-1").waitFor();
    await box.fill("/play map:bog");
    await page.getByText("No options match").waitFor();
    await box.press("Enter");
    await page.getByText("Got bog").waitFor();
  });
});
