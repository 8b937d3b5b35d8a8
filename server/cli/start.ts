import { join } from "node:path";
import { systemClock } from "../../shared/clock.ts";
import { startApp } from "../app.ts";
import { createLog } from "../log.ts";
import { VERSION } from "../paths.ts";
import type { Sandbox } from "../sandbox/index.ts";
import type { Environment } from "../settings/env-file.ts";
import { readSettings, type Settings, settingsWarnings } from "../settings/settings.ts";
import { StartupError } from "../startup-error.ts";
import { openDatabase } from "../store/database.ts";
import type { Running } from "./command.ts";
import { openSandbox } from "./sandbox.ts";

/** The server is told nothing of the sandbox but its addresses and credentials. Its data is kept apart. */
function pointedAt(sandbox: Sandbox, environment: Environment, own: Settings): Settings {
  const settings = readSettings({ ...environment, ...sandbox.settings });
  return { ...settings, allowGuests: own.allowGuests, dataDir: join(own.dataDir, "sandbox") };
}

function greet(own: Settings, url: string, sandbox: Sandbox | null): string {
  const rows: [label: string, address: string | null | undefined][] = [
    ["Try it in the sandbox", sandbox?.pageUrl],
    [
      "Install it in Discord",
      own.discord && `https://discord.com/oauth2/authorize?client_id=${own.discord.clientId}`,
    ],
    [own.allowGuests ? "Play as a guest" : "The Activity's page", own.publicUrl ?? url],
    ["Health", `${url}/healthz`],
  ];
  const lines = rows
    .filter(([, address]) => address)
    .map(([label, address]) => `  ${label.padEnd(24)}${address}`);
  const hint = own.discord ? "" : "\nDiscord is not set up. docs/hosting.md shows how.\n";
  return `\nMoulin ${VERSION} is running.\n\n${lines.join("\n")}\n${hint}`;
}

export async function runStart(environment: Environment): Promise<Running> {
  const log = createLog();
  const own = readSettings(environment);
  for (const warning of settingsWarnings(environment, own)) log.warn(warning);
  if (own.sandbox && own.port !== 0 && own.port === own.sandboxPort)
    throw new StartupError(`PORT and SANDBOX_PORT are both ${own.port}, and must differ.`);
  const sandbox = own.sandbox ? await openSandbox(own.sandboxPort) : null;
  const settings = sandbox ? pointedAt(sandbox, environment, own) : own;
  const db = await openDatabase(settings.dataDir);
  const app = await startApp(settings, { db, clock: systemClock, log });
  sandbox?.pointAt(app.url);
  // discord.js rejects promises of its own on gateway payloads that it does not expect.
  process.on("unhandledRejection", (error) => log.error({ err: error }, "Unhandled rejection"));
  return {
    greeting: greet(own, app.url, sandbox),
    async close(): Promise<void> {
      await app.close();
      await Promise.all([db.destroy(), sandbox?.close()]);
    },
  };
}
