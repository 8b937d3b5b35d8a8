import type { ChannelType } from "discord.js";
import type { Logger } from "pino";
import type { BotApi, LobbySummary } from "../shared/bot-api.ts";
import type { Games } from "../shared/games/registry.ts";
import type { Ask } from "./answer.ts";
import type { CardUpdater } from "./cards/updater.ts";
import type { Lifetime } from "./retry.ts";

/** What every action is handed. */
export interface BotParts extends Lifetime {
  readonly api: BotApi;
  readonly games: Games;
  readonly cards: CardUpdater;
  /** The messages whose New lobby button was clicked a moment ago. */
  readonly justClicked: Set<string>;
  /** By user id, the interaction of the launch that is being waited for. */
  readonly latestLaunches: Map<string, PendingLaunch>;
  /** Of the channels of recent interactions. discord.js drops it in a server that the bot is not in. */
  readonly channelTypes: Map<string, ChannelType>;
  /** Where attachments may be downloaded from. */
  readonly cdnUrl: string;
  readonly log: Logger;
}

/** A launch whose user has yet to sign in. */
export interface PendingLaunch {
  readonly ask: Ask;
  findLobby(): Promise<LobbySummary | undefined>;
}
