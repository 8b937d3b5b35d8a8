// The top of the panel: every setting as it stands, and whatever is wrong with it.

import {
  type APIEmbed,
  channelMention,
  type Guild,
  type GuildScheduledEvent,
  PermissionFlagsBits,
  roleMention,
} from "discord.js";
import type { GameNightSettings, GuildSettings } from "../../shared/guild-settings.ts";
import type { GameWords } from "../language.ts";
import { FIELD_LIMIT, fitList, plain } from "../markdown.ts";
import { DAILY_SUBJECT } from "../posts/daily-post.ts";
import { eventSubject } from "../posts/event-post.ts";
import { botMay, deletionOf, liveEvents, obstacleToPing, obstacleToPost } from "../posts/obstacles.ts";
import type { Poster } from "../posts/poster.ts";
import type { Page } from "./controls.ts";

const REFUSAL_LENGTH = 100;
const WARNING = "⚠️";
const COLOURS = { fine: 0x63b04b, warning: 0xf2b13c };

/** All that a panel is drawn from. */
export interface Panel {
  readonly words: GameWords;
  readonly guild: Guild;
  readonly managerId: string;
  readonly settings: GuildSettings;
  readonly pages: readonly Page[];
  readonly poster: Poster;
}

interface Section {
  readonly summary: readonly string[];
  readonly problems: readonly (string | null | undefined | false)[];
}

export const warning = (problem: string): string => `${WARNING} ${problem}`;

/** An event is as private as its channel. */
export function maySee(
  { managerId }: Pick<Panel, "managerId">,
  { channelId, channel }: GuildScheduledEvent,
): boolean {
  return (
    channelId === null || (channel?.permissionsFor(managerId)?.has(PermissionFlagsBits.ViewChannel) ?? false)
  );
}

/** Plain text. */
export function nameOfEvent(panel: Panel, { event }: GameNightSettings): string {
  const known = panel.guild.scheduledEvents.cache.get(event.id);
  if (known === undefined) return event.name;
  return maySee(panel, known) ? known.name : panel.words.manageText.nights.hidden;
}

function refusalOf({ words, guild, poster }: Panel, subject: string): string | null {
  const refusal = poster.refusalOf(guild.id, subject);
  return refusal && words.manageText.problems.refused(plain(refusal.slice(0, REFUSAL_LENGTH)));
}

function games({ words, settings }: Panel): Section {
  const text = words.manageText.games;
  const names = words.games.all
    .filter(({ id }) => settings.disabledGameIds.includes(id))
    .map((game) => plain(game.text.name));
  const list = fitList(names, ", ", FIELD_LIMIT / 2, words.botText.card.more);
  return { summary: [names.length === 0 ? text.all : text.some(list)], problems: [] };
}

function channels({ words, guild, settings }: Panel): Section {
  const mentions = settings.channels
    .filter(({ id }) => guild.channels.cache.has(id))
    .map(({ id }) => channelMention(id));
  return {
    summary: [settings.channels.length === 0 ? words.manageText.channels.all : mentions.join(" ")],
    problems: settings.channels.map((channel) => deletionOf(guild, channel)?.(words)),
  };
}

function daily(panel: Panel): Section {
  const { words, guild, settings } = panel;
  const { manageText: text, botText, games } = words;
  const { dailyPost, dailyRole, disabledGameIds } = settings;
  const noPing = dailyRole && obstacleToPing(guild, dailyPost?.channel.id ?? null, dailyRole)?.(words);
  if (dailyPost === null) return { summary: [text.off], problems: [noPing] };
  const { channel } = dailyPost;
  const mention = channelMention(channel.id);
  const obstacle = obstacleToPost(guild, settings, channel)?.(words);
  const summary =
    dailyRole && !noPing ? text.daily.pinging(mention, roleMention(dailyRole.id)) : text.daily.on(mention);
  return {
    summary: obstacle ? [] : [summary],
    problems: [
      obstacle,
      games.daily &&
        disabledGameIds.includes(games.daily.id) &&
        text.problems.gameOff(plain(games.daily.text.name)),
      noPing,
      !obstacle &&
        !botMay(guild, channel.id, "AttachFiles") &&
        text.problems.noPicture(botText.permissions.AttachFiles, mention),
      refusalOf(panel, DAILY_SUBJECT),
    ],
  };
}

function nights(panel: Panel): Section {
  const { words, guild, settings } = panel;
  const { manageText: text, botText } = words;
  const liveIds = liveEvents(guild).map(({ id }) => id);
  const lines = settings.gameNights.map((night) => {
    const { event, channel } = night;
    const name = plain(nameOfEvent(panel, night));
    const problem = liveIds.includes(event.id)
      ? (obstacleToPost(guild, settings, channel)?.(words) ?? refusalOf(panel, eventSubject(event.id)))
      : text.problems.eventGone;
    return problem
      ? { problem: botText.labelled(`**${name}**`, problem) }
      : { summary: text.nights.line(name, channelMention(channel.id)) };
  });
  return {
    summary: lines.length === 0 ? [text.nights.none] : lines.flatMap(({ summary }) => summary ?? []),
    problems: lines.map(({ problem }) => problem),
  };
}

const SECTIONS: Record<Page, (panel: Panel) => Section> = { games, channels, daily, nights };

export function overviewOf(panel: Panel): APIEmbed {
  const { manageText, botText } = panel.words;
  const sections = panel.pages.map((page) => {
    const { summary, problems } = SECTIONS[page](panel);
    return { page, summary, warnings: problems.flatMap((problem) => (problem ? warning(problem) : [])) };
  });
  return {
    title: manageText.title,
    color: sections.some(({ warnings }) => warnings.length > 0) ? COLOURS.warning : COLOURS.fine,
    // Warnings come first, so that a long list never hides them.
    fields: sections.map(({ page, summary, warnings }) => ({
      name: manageText.pages[page],
      value: fitList([...warnings, ...summary], "\n", FIELD_LIMIT, botText.card.more).trim(),
    })),
  };
}
