import {
  type APIButtonComponentWithCustomId,
  type APISelectMenuOption,
  ButtonStyle,
  ChannelType,
  ComponentType,
  SelectMenuDefaultValueType,
} from "discord.js";
import { type Chosen, QUIET_DAYS } from "../../shared/guild-settings.ts";
import type { Note } from "../answer.ts";
import { type Row, row } from "../components.ts";
import { MAX_CHOICES } from "../language.ts";
import { CHOICE_LENGTH } from "../library.ts";
import { plain } from "../markdown.ts";
import { liveEvents } from "../posts/obstacles.ts";
import { type Control, type ControlName, controlId, type Page } from "./controls.ts";
import { maySee, nameOfEvent, overviewOf, type Panel, warning } from "./overview.ts";

const { GuildText, GuildAnnouncement, GuildVoice, GuildStageVoice, GuildForum } = ChannelType;
/** No threads: they are archived when nobody writes in them. */
const FOR_POSTS = [GuildText, GuildAnnouncement, GuildVoice];
const FOR_PLAY = [...FOR_POSTS, GuildStageVoice, GuildForum];

interface PageBody {
  readonly help: string;
  readonly rows: readonly Row[];
}

/** Never ending in half a character. */
const labelOf = (name: string): string => name.slice(0, CHOICE_LENGTH).replace(/\p{Cs}$/u, "");

function control(
  label: string,
  name: ControlName,
  item = "",
  isCurrent = false,
): APIButtonComponentWithCustomId {
  const style = isCurrent ? ButtonStyle.Primary : ButtonStyle.Secondary;
  return { type: ComponentType.Button, style, label, custom_id: controlId(name, item) };
}

function channelMenu(
  { guild }: Panel,
  custom_id: string,
  placeholder: string,
  chosen: readonly Chosen[],
  takes: "one for posts" | "many for play",
): Row {
  return row({
    type: ComponentType.ChannelSelect,
    custom_id,
    placeholder,
    ...(takes === "one for posts"
      ? { channel_types: FOR_POSTS, min_values: 1, max_values: 1 }
      : { channel_types: FOR_PLAY, min_values: 0, max_values: MAX_CHOICES }),
    default_values: chosen
      .filter(({ id }) => guild.channels.cache.has(id))
      .map(({ id }) => ({ id, type: SelectMenuDefaultValueType.Channel })),
  });
}

function games({ words, settings }: Panel, firstId: string): PageBody {
  const text = words.manageText.games;
  const { all, ids, first } = words.games;
  const start = Math.max(0, ids.indexOf(firstId));
  const shown = all.slice(start, start + MAX_CHOICES);
  const isAll = shown.length === all.length;
  const menu = row({
    type: ComponentType.StringSelect,
    custom_id: controlId("set-games", ids[start]),
    placeholder: text.placeholder,
    min_values: isAll ? 1 : 0,
    max_values: shown.length,
    options: shown.map(({ id, text: { name } }) => ({
      label: labelOf(name),
      value: id,
      default: !settings.disabledGameIds.includes(id),
    })),
  });
  const more = row(control(text.more, "games", ids[start + MAX_CHOICES] ?? first.id));
  return { help: text.help, rows: isAll ? [menu] : [menu, more] };
}

function channels(panel: Panel): PageBody {
  const text = panel.words.manageText.channels;
  const chosen = panel.settings.channels;
  const menu = channelMenu(panel, controlId("set-channels"), text.placeholder, chosen, "many for play");
  return {
    help: text.help,
    rows: [menu, ...(chosen.length > 0 ? [row(control(text.allowAll, "all-channels"))] : [])],
  };
}

function daily(panel: Panel): PageBody {
  const text = panel.words.manageText.daily;
  const { dailyPost, dailyRole } = panel.settings;
  const hasRole = dailyRole !== null && panel.guild.roles.cache.has(dailyRole.id);
  const rows = [
    channelMenu(
      panel,
      controlId("daily-channel"),
      text.channel,
      dailyPost ? [dailyPost.channel] : [],
      "one for posts",
    ),
    row({
      type: ComponentType.RoleSelect,
      custom_id: controlId("daily-role"),
      placeholder: text.role,
      min_values: 0,
      default_values: hasRole ? [{ id: dailyRole.id, type: SelectMenuDefaultValueType.Role }] : [],
    }),
  ];
  const buttons = [
    // A menu cannot be emptied of a role that it no longer shows.
    ...(dailyRole ? [control(text.noRole, "daily-no-role")] : []),
    ...(dailyPost ? [control(text.turnOff, "daily-off")] : []),
  ];
  return { help: text.help(QUIET_DAYS), rows: buttons.length > 0 ? [...rows, row(...buttons)] : rows };
}

/** Those that have a game night, so that each can be removed, and then the soonest others. */
function eventOptions(panel: Panel): APISelectMenuOption[] {
  const { words, guild, settings } = panel;
  const visible = liveEvents(guild)
    .filter((event) => maySee(panel, event))
    .sort((a, b) => (a.scheduledStartTimestamp ?? 0) - (b.scheduledStartTimestamp ?? 0));
  const names = new Map([
    ...settings.gameNights.map((night) => [night.event.id, nameOfEvent(panel, night)] as const),
    ...visible.map(({ id, name }) => [id, name] as const),
  ]);
  const dates = new Intl.DateTimeFormat(words.language, {
    dateStyle: "medium",
    timeStyle: "short",
    timeZone: "UTC",
  });
  return [...names].slice(0, MAX_CHOICES).map(([value, name]) => {
    const { scheduledStartAt: start, recurrenceRule } = visible.find(({ id }) => id === value) ?? {};
    const repeats = recurrenceRule ? ` · ${words.manageText.nights.repeats}` : "";
    return {
      value,
      label: labelOf(name),
      ...(start && { description: `${dates.format(start)} UTC${repeats}` }),
    };
  });
}

function nights(panel: Panel, eventId: string): PageBody {
  const text = panel.words.manageText.nights;
  const options = eventOptions(panel);
  if (options.length === 0) return { help: `${text.help}\n\n${text.noEvents}`, rows: [] };
  const events = row({
    type: ComponentType.StringSelect,
    custom_id: controlId("pick-event"),
    placeholder: text.event,
    options: options.map((option) => ({ ...option, default: option.value === eventId })),
  });
  const picked = options.find(({ value }) => value === eventId);
  if (picked === undefined) return { help: text.help, rows: [events] };
  const night = panel.settings.gameNights.find(({ event }) => event.id === eventId);
  const menu = channelMenu(
    panel,
    controlId("night-channel", eventId),
    text.channel,
    night ? [night.channel] : [],
    "one for posts",
  );
  return night
    ? { help: text.help, rows: [events, menu, row(control(text.remove, "night-off", eventId))] }
    : { help: text.pickChannel(plain(picked.label)), rows: [events, menu] };
}

const BODIES: Record<Page, (panel: Panel, item: string) => PageBody> = { games, channels, daily, nights };

/** `notice` says why the last choice was not taken. */
export function renderPanel(
  panel: Panel,
  { page, item }: Pick<Control, "page" | "item">,
  notice?: string,
): Note {
  const titles = panel.words.manageText.pages;
  const { help, rows } = BODIES[page](panel, item);
  const tabs = panel.pages.map((each) => control(titles[each], each, "", each === page));
  return {
    embeds: [
      overviewOf(panel),
      { title: titles[page], description: notice === undefined ? help : `${help}\n\n${warning(notice)}` },
    ],
    components: [...rows, row(...tabs)],
  };
}
