import {
  GuildScheduledEventEntityType as EntityType,
  GuildScheduledEventRecurrenceRuleFrequency as Frequency,
  GuildScheduledEventPrivacyLevel,
  GuildScheduledEventStatus as Status,
} from "discord.js";
import { DAY_MS } from "../../shared/clock.ts";
import { ACCOUNTS, type AccountKey, type Channel, HOME_GUILD, type UserKey } from "../cast.ts";
import { Refusal } from "../refusal.ts";
import type { ScheduledEvent } from "./entities.ts";
import { may } from "./permissions.ts";
import { nextId, type World } from "./world.ts";

const WEEK_MS = 7 * DAY_MS;
/** How long an external event lasts. */
const DURATION_MS = 2 * 3_600_000;
const STATUSES = { scheduled: Status.Scheduled, active: Status.Active, completed: Status.Completed };

export interface EventPlan {
  readonly name: string;
  readonly channel: Channel | null;
  readonly startsInMs: number;
  readonly isWeekly: boolean;
}

const iso = (ms: number): string => new Date(ms).toISOString();

function weeklyRuleJson(start: number): object {
  return {
    start: iso(start),
    end: null,
    frequency: Frequency.Weekly,
    interval: 1,
    // Discord counts from Monday.
    by_weekday: [(new Date(start).getUTCDay() + 6) % 7],
    by_n_weekday: null,
    by_month: null,
    by_month_day: null,
    by_year_day: null,
    count: null,
  };
}

export function scheduledEventJson(event: ScheduledEvent): object {
  const { id, name, creator, channel, weeklySince, startsAt, status } = event;
  const inChannel = channel?.kind === "stage" ? EntityType.StageInstance : EntityType.Voice;
  return {
    id,
    name,
    guild_id: HOME_GUILD.id,
    channel_id: channel?.id ?? null,
    creator_id: ACCOUNTS[creator].id,
    description: null,
    image: null,
    scheduled_start_time: iso(startsAt),
    scheduled_end_time: channel ? null : iso(startsAt + DURATION_MS),
    status: STATUSES[status],
    privacy_level: GuildScheduledEventPrivacyLevel.GuildOnly,
    entity_type: channel ? inChannel : EntityType.External,
    entity_id: null,
    entity_metadata: channel ? null : { location: HOME_GUILD.name },
    recurrence_rule: weeklySince === null ? null : weeklyRuleJson(weeklySince),
    guild_scheduled_event_exceptions: [],
  };
}

const isSeenBy = (world: World, { channel }: ScheduledEvent, who: AccountKey): boolean =>
  channel === null || may(world, channel, who, "ViewChannel");

export function eventsSeenBy(world: World, who: AccountKey): ScheduledEvent[] {
  return [...world.scheduledEvents.values()].filter((event) => isSeenBy(world, event, who));
}

export function eventWithId(world: World, id: string): ScheduledEvent {
  const event = world.scheduledEvents.get(id);
  if (event === undefined) throw new Refusal("unknown-event");
  return event;
}

function announce(world: World, change: "CREATE" | "UPDATE" | "DELETE", event: ScheduledEvent): void {
  if (isSeenBy(world, event, "bot"))
    world.events.emit("dispatch", `GUILD_SCHEDULED_EVENT_${change}`, scheduledEventJson(event));
  world.events.emit("change");
}

export function createEvent(
  world: World,
  creator: UserKey,
  { name, channel, startsInMs, isWeekly }: EventPlan,
): string {
  const id = nextId(world);
  const startsAt = Math.floor(world.clock.now()) + startsInMs;
  const weeklySince = isWeekly ? startsAt : null;
  const event: ScheduledEvent = { id, name, creator, channel, weeklySince, startsAt, status: "scheduled" };
  world.scheduledEvents.set(id, event);
  announce(world, "CREATE", event);
  return id;
}

export function startEvent(world: World, event: ScheduledEvent): void {
  if (event.status !== "scheduled") throw new Refusal("unknown-event");
  event.status = "active";
  announce(world, "UPDATE", event);
}

/** A recurring event is never completed: it keeps its id, and is scheduled again. */
export function endEvent(world: World, event: ScheduledEvent): void {
  if (event.status !== "active") throw new Refusal("unknown-event");
  if (event.weeklySince === null) {
    event.status = "completed";
    world.scheduledEvents.delete(event.id);
  } else {
    event.status = "scheduled";
    event.startsAt += WEEK_MS;
  }
  announce(world, "UPDATE", event);
}

export function deleteEvent(world: World, event: ScheduledEvent): void {
  world.scheduledEvents.delete(event.id);
  announce(world, "DELETE", event);
}

/** Discord starts and ends external events by itself. The others wait for a person. */
export function advanceEvents(world: World): void {
  const now = world.clock.now();
  for (const event of world.scheduledEvents.values()) {
    if (event.channel !== null) continue;
    if (event.status === "scheduled" && now >= event.startsAt) startEvent(world, event);
    if (event.status === "active" && now >= event.startsAt + DURATION_MS) endEvent(world, event);
  }
}
