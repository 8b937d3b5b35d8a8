import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { Client, Events, GatewayIntentBits, Routes } from "discord.js";
import { expect, onTestFinished } from "vitest";
import { startSandbox } from "../../sandbox/index.ts";
import { systemClock } from "../../shared/clock.ts";
import { hasOpenApi, openApiProblems } from "../support/openapi.ts";

export const MINUTE = 60_000;
export const pageDir = fileURLToPath(new URL("../../dist/sandbox", import.meta.url));

export const ENTRY_POINT = { type: 4, name: "launch", description: "Launch", handler: 2 };
export const PLAY = {
  name: "play",
  description: "Open a lobby",
  options: [
    { type: 3, name: "game", description: "Which game", choices: [{ name: "Windmill Run", value: "maze" }] },
  ],
};

export const row = (...components) => ({ type: 1, components });
export const button = (label, more = {}) => ({ type: 2, style: 1, label, custom_id: `id:${label}`, ...more });

/** Moves only when skipped, so that a slow machine misses no deadline. */
function stoppedClock() {
  let now = Date.now();
  return {
    ...systemClock,
    now: () => now,
    skip(ms) {
      now += ms;
    },
  };
}

/** A sandbox for one test. Whatever it answered must also agree with Discord's OpenAPI file. */
export async function openSandbox({ port = 0 } = {}) {
  const clock = stoppedClock();
  const sandbox = await startSandbox({ port, pageDir, clock });
  onTestFinished(async () => {
    await sandbox.close();
    if (!hasOpenApi) return;
    // Tests send bad requests on purpose, so only those that were accepted are held to the file.
    const problems = [
      ...openApiProblems(sandbox.traffic.filter(({ status }) => status < 400)),
      ...openApiProblems(sandbox.traffic).filter((problem) => problem.includes(": response")),
    ];
    expect(problems).toEqual([]);
  });

  /** Plain HTTP as the bot, with none of a library's checks, queues or retries. */
  async function api(method, path, body?, headers = {}) {
    const response = await fetch(`${sandbox.settings.DISCORD_API_URL}/v10${path}`, {
      method,
      body: body instanceof URLSearchParams ? body : JSON.stringify(body),
      headers: {
        authorization: `Bot ${sandbox.settings.DISCORD_BOT_TOKEN}`,
        "user-agent": "DiscordBot (http://localhost, 1)",
        ...(!(body instanceof URLSearchParams) && { "content-type": "application/json" }),
        ...headers,
      },
    });
    const json = response.status === 204 ? null : await response.json();
    return { status: response.status, headers: response.headers, json, code: json?.code };
  }

  return { sandbox, clock, api, ...sandbox.users };
}

/** The real discord.js, signed in, with `/play` registered. */
export async function connectBot(sandbox) {
  const { DISCORD_API_URL, DISCORD_CDN_URL, DISCORD_BOT_TOKEN, DISCORD_CLIENT_ID } = sandbox.settings;
  const bot = new Client({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildVoiceStates],
    rest: { api: DISCORD_API_URL, cdn: DISCORD_CDN_URL },
  });
  onTestFinished(() => bot.destroy());
  await Promise.all([once(bot, Events.ClientReady), bot.login(DISCORD_BOT_TOKEN)]);
  await bot.rest.put(Routes.applicationCommands(DISCORD_CLIENT_ID), { body: [PLAY, ENTRY_POINT] });
  return bot;
}

/** A sandbox with a bot that the test answers for. */
export async function openWithBot() {
  const stage = await openSandbox();
  const bot = await connectBot(stage.sandbox);

  /** The interaction as the bot receives it, and its outcome to come. */
  async function receive(outcome) {
    const [interaction] = await once(bot, Events.InteractionCreate);
    return { interaction, outcome };
  }

  async function postCard(user, channel, components = [row(button("Join"))]) {
    const { interaction } = await receive(user.command(channel, "play"));
    await interaction.reply({ content: "card", components });
    return { interaction, card: user.messages(channel).at(-1) };
  }

  return { ...stage, bot, receive, postCard };
}

/** Serves the Activity's side of the proxy, on a port of its own. */
export async function serveBehind(sandbox, listener) {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  sandbox.pointAt(`http://127.0.0.1:${server.address().port}`);
  return server;
}

export function codeForm(sandbox, code) {
  const { DISCORD_CLIENT_ID: client_id, DISCORD_CLIENT_SECRET: client_secret } = sandbox.settings;
  return new URLSearchParams({ client_id, client_secret, grant_type: "authorization_code", code });
}
