import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { terminalText } from "../../../assets/text/terminal/commands.ts";
import type { Environment } from "../../settings/env-file.ts";
import { type DiscordSettings, readSettings } from "../../settings/settings.ts";
import { Exit, type Running, STOP_SIGNALS } from "../command.ts";
import { apiProblem } from "../doctor/probe.ts";
import { openTunnel } from "./cloudflared.ts";

const text = terminalText.tunnel;

const FIRST_LOOK_MS = 250;
const SLOWEST_LOOK_MS = 10_000;
/** About a quarter of an hour. */
const LOOKS = 100;

/** The terminal is taken, so this stands in for `moulin doctor` on the step that is most often missed. */
async function announceMapping({ clientId, proxyUrl }: DiscordSettings, publicUrl: string): Promise<void> {
  for (let look = 0; look < LOOKS; look++) {
    await sleep(Math.min(SLOWEST_LOOK_MS, FIRST_LOOK_MS * 2 ** look));
    if ((await apiProblem(proxyUrl, { clientId, publicUrl })) === null) return console.log(text.mapped);
  }
}

export async function serveInTunnel(
  environment: Environment,
  log: Logger,
  serve: (environment: Environment, log: Logger) => Promise<Running>,
): Promise<Running> {
  const settings = readSettings(environment);
  // Until the server handles them, these would end the process without ending cloudflared.
  const quit = (): never => process.exit(Exit.failure);
  for (const signal of STOP_SIGNALS) process.on(signal, quit);
  const tunnel = await openTunnel(settings);
  const running = await serve({ ...environment, ...tunnel.settings }, log);
  for (const signal of STOP_SIGNALS) process.off(signal, quit);
  let isClosing = false;
  // Ctrl+C reaches cloudflared too.
  void tunnel.ended.then((lastLine) => isClosing || log.error({ lastLine }, text.ended));
  const { discord } = settings;
  if (discord) void announceMapping(discord, tunnel.settings.PUBLIC_URL);
  return {
    greeting: discord ? `${running.greeting}\n${text.remap}` : running.greeting,
    close(): Promise<void> {
      isClosing = true;
      if (discord) console.log(text.unmap);
      return running.close();
    },
  };
}
