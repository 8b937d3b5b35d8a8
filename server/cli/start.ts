import type { Logger } from "pino";
import { terminalText as text } from "../../assets/text/terminal/commands.ts";
import type { Sandbox } from "../../sandbox/index.ts";
import { systemClock } from "../../shared/clock.ts";
import type { Games } from "../../shared/games/registry.ts";
import { startApp } from "../app.ts";
import { gamesOf } from "../games/load.ts";
import { createLog } from "../logging/log.ts";
import { VERSION } from "../paths.ts";
import type { Environment } from "../settings/env-file.ts";
import { readSettings, type Settings } from "../settings/settings.ts";
import { settingsWarnings } from "../settings/warnings.ts";
import { StartupError } from "../startup-error.ts";
import { openStorage } from "../store/open.ts";
import type { Running, Switches } from "./command.ts";
import { dataFolder } from "./data-folder.ts";
import { installLink, mappingTarget } from "./portal.ts";
import { serveInTunnel } from "./tunnel/serve.ts";

/** The server is told nothing of the sandbox but its addresses and credentials. */
function pointedAt(sandbox: Sandbox, environment: Environment, own: Settings): Settings {
  const settings = readSettings({ ...environment, ...sandbox.settings });
  return { ...settings, allowGuests: own.allowGuests, dataDir: dataFolder(own) };
}

function greet(
  { discord, publicUrl, allowGuests, allowedGuilds }: Settings,
  url: string,
  sandbox: Sandbox | null,
): string {
  const words = text.start;
  const rows: [label: string, value: string | null | undefined][] = [
    [words.sandbox, sandbox?.pageUrl],
    [words.install, discord && installLink(discord.clientId)],
    [words.mapping, discord && mappingTarget(publicUrl)],
    [allowGuests ? words.guests : words.page, publicUrl ?? url],
    [words.access, discord && words.admitted(allowedGuilds?.length, allowGuests)],
    [words.health, `${url}/healthz`],
  ];
  const lines = rows.filter(([, value]) => value).map(([label, value]) => `  ${label.padEnd(24)}${value}`);
  return `\n${words.running(VERSION)}\n\n${lines.join("\n")}\n${discord ? "" : `\n${words.noDiscord}\n`}`;
}

async function serve(environment: Environment, log: Logger, games: Games): Promise<Running> {
  const own = readSettings(environment);
  if (own.sandbox && own.port !== 0 && own.port === own.sandboxPort)
    throw new StartupError(text.start.samePorts(own.port));
  const sandbox = own.sandbox ? await (await import("./sandbox.ts")).openSandbox(own.sandboxPort) : null;
  const settings = sandbox ? pointedAt(sandbox, environment, own) : own;
  const storage = await openStorage(settings);
  const app = await startApp(settings, { storage, clock: systemClock, log, games });
  sandbox?.pointAt(app.url);
  // Only now, so that a failed start is one line.
  for (const warning of settingsWarnings(environment, own)) log.warn(warning);
  // discord.js rejects promises of its own on gateway payloads that it does not expect.
  process.on("unhandledRejection", (error) => log.error({ err: error }, "Unhandled rejection"));
  return {
    greeting: greet(own, app.url, sandbox),
    async close(): Promise<void> {
      const isStored = await app.close();
      await Promise.all([storage.close(), sandbox?.close()]);
      if (!isStored) throw new Error(text.unstored);
    },
  };
}

export async function runStart(
  options: Switches,
  environment: Environment,
  builtIn: Games,
): Promise<Running> {
  const log = createLog();
  const games = await gamesOf(environment, builtIn, (problem) => log.error(problem));
  return options.tunnel
    ? serveInTunnel(environment, log, (published) => serve(published, log, games))
    : serve(environment, log, games);
}
