import { Events, Routes } from "discord.js";
import { expect, test } from "vitest";
import { ENTRY_POINT, MINUTE, openWithBot, PLAY } from "./stage.ts";

const FILE = { type: 11, name: "file", description: "A file" };
const LIMIT = 10 * 1024 * 1024;

async function openWithFileOption() {
  const stage = await openWithBot();
  const route = Routes.applicationCommands(stage.sandbox.settings.DISCORD_CLIENT_ID);
  const register = (...options) => stage.bot.rest.put(route, { body: [{ ...PLAY, options }, ENTRY_POINT] });
  await register(...PLAY.options, FILE);
  stage.bot.on(Events.InteractionCreate, (interaction) => interaction.deferReply());
  async function send(file) {
    const { interaction, outcome } = await stage.receive(stage.ada.command("general", "play", { file }));
    await outcome;
    return { interaction, attachment: interaction.options.getAttachment("file") };
  }
  return { ...stage, register, send };
}

test("discord.js resolves an attachment, and its address serves the same bytes as a download", async () => {
  const { send } = await openWithFileOption();
  const content = new Uint8Array([0xff, 0xfe, 0, 35]);
  const { interaction, attachment } = await send({ name: "my lével.html", content });
  expect(interaction.attachmentSizeLimit).toBe(LIMIT);
  expect(attachment).toMatchObject({ name: "my_lvel.html", title: "my lével", size: 4, ephemeral: true });
  const response = await fetch(attachment.url);
  expect(response.headers.get("content-disposition")).toBe("attachment");
  expect(new Uint8Array(await response.arrayBuffer())).toEqual(content);
});

test("the address needs all of its signature, and expires", async () => {
  const { send, clock } = await openWithFileOption();
  const { url } = (await send({ name: "a.txt", content: "a" })).attachment;
  const status = async (address) => (await fetch(address)).status;
  for (const key of ["ex", "is", "hm"]) expect(await status(url.replace(`${key}=`, `${key}=1`))).toBe(404);
  expect(await status(url.split("?")[0])).toBe(404);
  clock.skip((24 * 60 - 1) * MINUTE);
  expect(await status(url)).toBe(200);
  clock.skip(MINUTE);
  expect(await status(url)).toBe(404);
});

test("what Discord's client would not send never reaches the bot", async () => {
  const { ada, sandbox, register } = await openWithFileOption();
  for (const [options, code] of [
    [{ file: { name: "big", content: new Uint8Array(LIMIT + 1) } }, "file-too-large"],
    [{ file: { name: "empty", content: "" } }, "file-empty"],
    [{ file: "a.txt" }, "bad-option"],
    [{ game: { name: "a.txt", content: "a" } }, "bad-option"],
  ])
    await expect(ada.command("general", "play", options)).rejects.toMatchObject({ code });
  expect(sandbox.interactions()).toEqual([]);
  await expect(register({ ...FILE, choices: [] })).rejects.toMatchObject({ code: 50035 });
});
