// /moulin. Each choice is stored as it is made, and the panel is drawn again from what is stored.

import { type Guild, type MessageComponentInteraction, PermissionFlagsBits } from "discord.js";
import { dayOf } from "../../shared/daily.ts";
import type { Chosen, GuildSettings } from "../../shared/guild-settings.ts";
import { type Ask, type Note, tell, updateInTime } from "../answer.ts";
import { gameWordsOf, sharedLanguage, wordsOf } from "../language.ts";
import type { BotParts } from "../parts.ts";
import { liveEvents } from "../posts/obstacles.ts";
import { type Control, type ControlName, PAGES, type Page } from "./controls.ts";
import { maySee, type Panel } from "./overview.ts";
import { renderPanel } from "./render.ts";

const MAX_GAME_NIGHTS = 10;

/** A choice that is not taken. The message is for the manager. */
class Rejected extends Error {}

interface Choice {
  readonly parts: BotParts;
  readonly click: MessageComponentInteraction;
  readonly guild: Guild;
  readonly item: string;
}

type Edit = (choice: Choice, settings: GuildSettings) => Partial<GuildSettings>;

function pickedChannels({ click, guild }: Choice): Chosen[] {
  const ids = click.isChannelSelectMenu() ? click.values : [];
  return ids.map((id) => ({ id, name: guild.channels.cache.get(id)?.name ?? id }));
}

function setGames({ parts, click }: Choice, { disabledGameIds }: GuildSettings): Partial<GuildSettings> {
  if (!click.isStringSelectMenu()) return {};
  // Only what this menu showed: a game may have been installed since it was drawn.
  const shown = click.component.options.map(({ value }) => value);
  const disabled = [
    ...disabledGameIds.filter((id) => !shown.includes(id)),
    ...shown.filter((id) => !click.values.includes(id)),
  ];
  if (parts.games.ids.every((id) => disabled.includes(id)))
    throw new Rejected(wordsOf(click).manageText.games.lastOne);
  return { disabledGameIds: disabled };
}

function setDailyChannel(choice: Choice): Partial<GuildSettings> {
  const [channel] = pickedChannels(choice);
  const sinceDay = dayOf(choice.parts.clock.now());
  return channel ? { dailyPost: { channel, sinceDay }, language: sharedLanguage(choice.click) } : {};
}

function setDailyRole({ click, guild }: Choice): Partial<GuildSettings> {
  const role = click.isRoleSelectMenu() ? click.roles.first() : undefined;
  if (role?.id === guild.id) throw new Rejected(wordsOf(click).manageText.daily.notEveryone);
  return { dailyRole: role ? { id: role.id, name: role.name } : null };
}

function setNightChannel(choice: Choice, { gameNights }: GuildSettings): Partial<GuildSettings> {
  const { click, guild, item } = choice;
  const text = wordsOf(click).manageText.nights;
  const [channel] = pickedChannels(choice);
  const event = liveEvents(guild).find(
    (each) => each.id === item && maySee({ managerId: click.user.id }, each),
  );
  if (event === undefined) throw new Rejected(text.eventGone);
  const others = gameNights.filter((night) => night.event.id !== item);
  if (others.length >= MAX_GAME_NIGHTS) throw new Rejected(text.tooMany(MAX_GAME_NIGHTS));
  if (channel === undefined) return {};
  const night = { event: { id: event.id, name: event.name }, channel };
  return { gameNights: [...others, night], language: sharedLanguage(click) };
}

const EDITS: Partial<Record<ControlName, Edit>> = {
  "set-games": setGames,
  "set-channels": (choice) => ({ channels: pickedChannels(choice) }),
  "all-channels": () => ({ channels: [] }),
  "daily-channel": setDailyChannel,
  "daily-role": setDailyRole,
  "daily-no-role": () => ({ dailyRole: null }),
  "daily-off": () => ({ dailyPost: null }),
  "night-channel": setNightChannel,
};

function pagesOf({ offersGames, games }: BotParts): Page[] {
  const isOffered = { games: offersGames, channels: true, daily: offersGames && games.daily, nights: true };
  return PAGES.filter((page) => isOffered[page]);
}

function panelOf(parts: BotParts, ask: Ask, guild: Guild): Panel {
  return {
    words: gameWordsOf(parts, ask),
    guild,
    managerId: ask.user.id,
    settings: parts.api.guildSettings.of(guild.id),
    pages: pagesOf(parts),
    poster: parts.posts.poster,
  };
}

/** The server that the asker manages, or why there is none. A server can open the command to anybody, and a panel outlasts a role. */
function managedGuild(ask: Ask): Guild | string {
  const { notManager, noBot } = wordsOf(ask).manageText;
  if (!ask.memberPermissions?.has(PermissionFlagsBits.ManageGuild)) return notManager;
  return ask.guild?.available ? ask.guild : noBot;
}

export function showPanel(parts: BotParts, ask: Ask): Promise<void> {
  const guild = managedGuild(ask);
  if (typeof guild === "string") return tell(ask, { content: guild });
  const [page = "channels"] = pagesOf(parts);
  return tell(ask, renderPanel(panelOf(parts, ask, guild), { page, item: "" }));
}

async function apply(choice: Choice, name: ControlName): Promise<void> {
  const { parts, guild, item } = choice;
  if (name === "night-off") return parts.posts.removeGameNight(guild.id, item);
  const edit = EDITS[name];
  if (edit === undefined) return;
  await parts.api.guildSettings.change(guild.id, (settings) => ({ ...settings, ...edit(choice, settings) }));
  parts.posts.recheck(guild.id);
  // A card offers Open in voice only for an allowed channel.
  if (name === "set-channels" || name === "all-channels") parts.cards.recheck();
}

async function answer(choice: Choice, { name, page }: Control): Promise<Note> {
  const { parts, click, guild } = choice;
  const notice = await apply(choice, name).then(
    () => undefined,
    (error: unknown) => (error instanceof Rejected ? error.message : Promise.reject(error)),
  );
  const picked = name === "pick-event" && click.isStringSelectMenu() ? click.values[0] : undefined;
  const item = name === "night-off" ? "" : (picked ?? choice.item);
  return renderPanel(panelOf(parts, click, guild), { page, item }, notice);
}

export async function usePanel(
  parts: BotParts,
  click: MessageComponentInteraction,
  control: Control,
): Promise<void> {
  const guild = managedGuild(click);
  if (typeof guild === "string") return tell(click, { content: guild });
  await updateInTime(click, answer({ parts, click, guild, item: control.item }, control));
}
