import { type Client, Events } from "discord.js";
import type { Logger } from "pino";
import type { PrivacyDesk } from "../shared/privacy.ts";

const RECOUNT_MS = 3_600_000;

/** Tells of the Discord servers that the bot joins and leaves. One that is only having an outage has not been left. */
export function followServers(client: Client, privacy: PrivacyDesk, log: Logger, signal: AbortSignal): void {
  const inBackground = (work: Promise<void>): void =>
    void work.catch(
      (error: unknown) => signal.aborted || log.warn({ err: error }, "Could not note the bot's servers"),
    );
  const recount = (): void => inBackground(privacy.noteServers([...client.guilds.cache.keys()], true));
  client
    .on(Events.GuildCreate, ({ id }) => inBackground(privacy.noteServers([id], false)))
    .on(Events.GuildDelete, ({ id }) => inBackground(privacy.noteRemoval(id)))
    // Only when every shard is ready is the list whole. It finds what happened while the bot was off, or a note failed.
    .once(Events.ClientReady, () => {
      recount();
      const timer = setInterval(recount, RECOUNT_MS).unref();
      signal.addEventListener("abort", () => clearInterval(timer));
    });
}
