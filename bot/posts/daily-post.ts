import { type Guild, roleMention } from "discord.js";
import { WORDS, type Words } from "../../assets/text/words.ts";
import type { BotApi, PictureApi, Podium } from "../../shared/bot-api.ts";
import { type Clock, DAY_MS } from "../../shared/clock.ts";
import { type DailyDigest, dayOf } from "../../shared/daily.ts";
import { formatTime } from "../../shared/format-time.ts";
import type { Games } from "../../shared/games/registry.ts";
import { type DailyPostSettings, type GuildSettings, QUIET_DAYS } from "../../shared/guild-settings.ts";
import { button, type DailyAction, row } from "../components.ts";
import { sharedLanguage } from "../language.ts";
import { plain } from "../markdown.ts";
import { botMay, obstacleToPing, obstacleToPost } from "./obstacles.ts";
import type { Draft, Post } from "./poster.ts";

export const DAILY_SUBJECT = "daily";
/** A run that began before midnight still counts for its day, so the post waits for it. */
const AFTER_MIDNIGHT_MS = 10 * 60_000;
const PODIUM_PLACES = 3;
const GOLD = 0xffd24a;

export interface DailyPostParts {
  readonly api: BotApi;
  readonly games: Games;
  readonly pictures: PictureApi;
  readonly clock: Clock;
}

function podiumOf({ dailyText }: Words, { runs, finishers }: DailyDigest): Podium {
  const rows = runs.map(({ place, name, timeMs }) => ({ rank: place, name, standing: formatTime(timeMs) }));
  return { headline: dailyText.post.podium, rows, count: finishers };
}

function render(
  { dailyText, botText }: Words,
  today: number,
  { runs, finishers, streakDays }: DailyDigest,
): Draft {
  const text = dailyText.post;
  const placed = runs.filter(({ place }) => place <= PODIUM_PLACES);
  const podium = [
    `**${text.podium}**`,
    ...placed.map(({ place, name, timeMs }) => dailyText.bot.line(place, plain(name), timeMs)),
    ...(finishers > placed.length ? [dailyText.more(finishers - placed.length)] : []),
  ];
  const paragraphs = [
    dailyText.bot.intro,
    placed.length > 0 ? podium.join("\n") : text.nobody,
    ...(streakDays > 0 ? [text.streak(streakDays)] : []),
  ];
  // Each answers the clicker alone, and leaves the post as it is.
  const offers: [string, DailyAction][] = [
    [dailyText.bot.run, "daily"],
    [botText.buttons.browser, "daily-browser"],
    [text.times, "daily-show"],
  ];
  const title = botText.labelled(dailyText.title, dailyText.date(today));
  return {
    embeds: [{ title, description: paragraphs.join("\n\n"), color: GOLD }],
    components: [
      row(...offers.map(([label, action]) => button(label, { action, lobbyId: "", onCard: false }))),
    ],
  };
}

async function compose(
  { api, pictures }: DailyPostParts,
  guild: Guild,
  { dailyRole, language: locale }: GuildSettings,
  { channel, sinceDay }: DailyPostSettings,
  today: number,
): Promise<Draft | null> {
  const { winningMatch, ...digest } = await api.daily.digest(guild.id, today);
  // A channel that has just been chosen gets as many posts as one run earns.
  if (today - Math.max(digest.lastPlayedDay ?? 0, sinceDay - 1) > QUIET_DAYS) return null;
  const language = sharedLanguage({ guildLocale: guild.preferredLocale, locale });
  const words = WORDS[language];
  const picture =
    winningMatch && botMay(guild, channel.id, "AttachFiles")
      ? await pictures.draw({ ...winningMatch, podium: podiumOf(words, digest) }, language)
      : null;
  const role = dailyRole && !obstacleToPing(guild, channel.id, dailyRole) ? dailyRole : null;
  return {
    ...render(words, today, digest),
    ...(role && { content: roleMention(role.id), allowed_mentions: { parse: [], roles: [role.id] } }),
    ...(picture && { picture: { ...picture, name: "podium.png" } }),
  };
}

/** Today's post, unless it is too early or something is in its way. */
export function dailyPostOf(parts: DailyPostParts, guild: Guild): Post | undefined {
  const { api, games, clock } = parts;
  const settings = api.guildSettings.of(guild.id);
  const { dailyPost, disabledGameIds } = settings;
  const now = clock.now();
  const today = dayOf(now);
  if (dailyPost === null || games.daily === undefined || disabledGameIds.includes(games.daily.id))
    return undefined;
  if (now - today * DAY_MS < AFTER_MIDNIGHT_MS || obstacleToPost(guild, settings, dailyPost.channel))
    return undefined;
  return {
    guild,
    channelId: dailyPost.channel.id,
    subject: DAILY_SUBJECT,
    occurrence: today,
    isSameAs: ({ occurrence }) => occurrence >= today,
    compose: () => compose(parts, guild, settings, dailyPost, today),
  };
}
