import type { Guild, GuildScheduledEvent } from "discord.js";
import { WORDS } from "../../assets/text/words.ts";
import type { BotApi } from "../../shared/bot-api.ts";
import type { Clock } from "../../shared/clock.ts";
import type { Chosen } from "../../shared/guild-settings.ts";
import type { CardMessage } from "../cards/render.ts";
import type { CardUpdater } from "../cards/updater.ts";
import { readCustomId } from "../components.ts";
import { sharedLanguage } from "../language.ts";
import { plain } from "../markdown.ts";
import { botMay, obstacleToPost } from "./obstacles.ts";
import type { Post } from "./poster.ts";

/** An event repeats at most daily, so a start time that changes sooner than this has only been edited. */
const SAME_OCCURRENCE_MS = 12 * 3_600_000;

export interface EventPostParts {
  readonly api: BotApi;
  readonly cards: CardUpdater;
  readonly clock: Clock;
}

export const eventSubject = (eventId: string): string => `event ${eventId}`;

/** The lobby and card for an event that is running, unless something is in their way. */
export function eventPostOf(
  { api, cards, clock }: EventPostParts,
  guild: Guild,
  event: GuildScheduledEvent,
  channel: Chosen,
): Post | undefined {
  const settings = api.guildSettings.of(guild.id);
  if (obstacleToPost(guild, settings, channel)) return undefined;
  const language = sharedLanguage({ guildLocale: guild.preferredLocale, locale: settings.language });
  // A recurring event keeps its id, and gets a new start time.
  const start = event.scheduledStartTimestamp ?? 0;
  let shown: CardMessage | null = null;
  return {
    guild,
    channelId: channel.id,
    subject: eventSubject(event.id),
    occurrence: start,
    isSameAs: ({ occurrence, triedAt }) => occurrence === start || clock.now() - triedAt < SAME_OCCURRENCE_MS,
    async compose(earlier) {
      const openedId =
        earlier?.channelId === channel.id ? readCustomId(earlier.buttonId)?.lobbyId : undefined;
      const opened = openedId === undefined ? undefined : await api.find(openedId);
      const lobby = opened ?? (await api.open(null, { guildId: guild.id, channelId: channel.id }, null));
      shown = cards.draw(lobby, { language, isDesktop: false }, true);
      return { ...shown, content: WORDS[language].manageText.eventStarted(plain(event.name)) };
    },
    onPosted(messageId, { buttonId, channelId }, isAsComposed): void {
      const intent = readCustomId(buttonId);
      if (intent === undefined) return;
      cards.follow({
        messageId,
        lobbyId: intent.lobbyId,
        language: intent.language,
        isDesktop: false,
        channelId,
        token: null,
        shown: isAsComposed ? shown : null,
        mayAttach: botMay(guild, channelId, "AttachFiles"),
      });
    },
  };
}
