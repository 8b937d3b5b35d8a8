import { setMaxListeners } from "node:events";
import { Events, REST } from "discord.js";
import type { Logger } from "pino";
import type { Clock } from "../shared/clock.ts";
import type { CardStore, LobbyDesk, PictureDesk } from "../shared/lobby-desk.ts";
import { offersVoice } from "./actions/voice.ts";
import { CardKeeper } from "./cards/keeper.ts";
import { registerCommands } from "./commands.ts";
import { GatewayClient } from "./gateway.ts";
import { type BotStatus, persevere } from "./persevere.ts";
import { route } from "./router.ts";
import { followServers } from "./servers.ts";

export interface BotSettings {
  readonly clientId: string;
  readonly botToken: string;
  readonly apiUrl: string;
  readonly cdnUrl: string;
  /** False when the Activity is a developer's own game, so `/play` has none to choose from. */
  readonly offersGames: boolean;
}

export interface BotSurroundings {
  readonly desk: LobbyDesk;
  readonly pictures: PictureDesk;
  readonly store: CardStore;
  readonly clock: Clock;
  readonly log: Logger;
  /** False while this node cannot be sure that no other has taken the bot over. It does nothing then. */
  isOnDuty(): boolean;
}

export interface Bot {
  status(): BotStatus;
  close(): Promise<void>;
}

/** Returns at once and connects in the background, so that Discord being down never holds up the server. */
export function startBot(settings: BotSettings, surroundings: BotSurroundings): Bot {
  const { desk, log, isOnDuty } = surroundings;
  const closing = new AbortController();
  const { signal } = closing;
  // Every card that is waiting for its next edit listens to it.
  setMaxListeners(0, signal);
  const restOptions = { api: settings.apiUrl, cdn: settings.cdnUrl };
  // Apart from the client's own, which has its token only while it is logged in.
  const rest = new REST(restOptions).setToken(settings.botToken);
  const client = new GatewayClient(restOptions);
  const cards = new CardKeeper({
    ...surroundings,
    editor: { rest, applicationId: settings.clientId },
    signal,
    offersVoice: (lobby) => offersVoice(client, lobby),
  });
  const parts = { desk, cards, log, cdnUrl: settings.cdnUrl, justClicked: new Set<string>() };
  const statuses: Record<"gateway" | "commands", BotStatus> = {
    gateway: { state: "connecting" },
    commands: { state: "connecting" },
  };

  function report(part: keyof typeof statuses, status: BotStatus): void {
    const known = statuses[part];
    // A retry says nothing new, and must not hide why it is needed.
    if (signal.aborted || known.state === "failed" || (status.state === known.state && !status.problem))
      return;
    if (status.problem && status.problem !== known.problem)
      log[status.state === "failed" ? "error" : "warn"](status.problem);
    statuses[part] = status;
    if (status.state === "ready") cards.recheck();
  }

  async function register(): Promise<void> {
    await registerCommands(rest, settings.clientId, settings.offersGames);
    report("commands", { state: "ready" });
  }

  client
    .on(Events.InteractionCreate, (interaction) => void (isOnDuty() && route(parts, interaction)))
    .on(Events.VoiceStateUpdate, (_before, { id }) => cards.recheck(id))
    .on(Events.Error, (error) => log.warn({ err: error }, "The Discord client reported an error"));
  void persevere(
    "read the stored cards",
    () => cards.restore(),
    ({ problem }) => log.warn(problem),
    signal,
  );
  followServers(client, desk.privacy, log, signal);
  void client.stayConnected(settings.botToken, (status) => report("gateway", status), signal);
  void persevere("register the commands", register, (status) => report("commands", status), signal);

  return {
    status: () => (statuses.gateway.state === "ready" ? statuses.commands : statuses.gateway),
    close(): Promise<void> {
      closing.abort();
      return client.close();
    },
  };
}
