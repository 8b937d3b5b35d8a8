import type { ChannelType } from "discord.js";
import type { Logger } from "pino";
import type { BotApi, LobbySummary } from "../shared/bot-api.ts";
import type { Games } from "../shared/games/registry.ts";
import type { Role } from "../shared/protocol/lobby.ts";
import type { Ask } from "./answer.ts";
import type { CardUpdater } from "./cards/updater.ts";
import type { Posts } from "./posts/posts.ts";
import type { Lifetime } from "./retry.ts";

/** What every action is handed. */
export interface BotParts extends Lifetime {
  readonly api: BotApi;
  readonly games: Games;
  /** False when the Activity is a developer's own game. */
  readonly offersGames: boolean;
  readonly cards: CardUpdater;
  readonly posts: Posts;
  /** The messages whose New lobby button was clicked a moment ago. */
  readonly justClicked: Set<string>;
  /** By user id, the interaction of the launch that is being waited for. */
  readonly latestLaunches: Map<string, PendingLaunch>;
  /** Of the channels of recent interactions. discord.js drops it in a server that the bot is not in. */
  readonly channelTypes: Map<string, ChannelType>;
  /** Of the threads of recent interactions, since the gateway does not tell the bot of every thread. */
  readonly threadParents: Map<string, string>;
  /** Where attachments may be downloaded from. */
  readonly cdnUrl: string;
  readonly log: Logger;
}

/** A launch whose user has yet to sign in. */
export interface PendingLaunch {
  readonly ask: Ask;
  readonly role: Role;
  findLobby(): Promise<LobbySummary | undefined>;
}
