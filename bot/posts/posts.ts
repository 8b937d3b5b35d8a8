import { type Client, Events, type Guild, GuildScheduledEventStatus } from "discord.js";
import type { Logger } from "pino";
import { repeat } from "../../shared/clock.ts";
import type { GameNightSettings } from "../../shared/guild-settings.ts";
import { type DailyPostParts, dailyPostOf } from "./daily-post.ts";
import { type EventPostParts, eventPostOf, eventSubject } from "./event-post.ts";
import { Poster, type PosterParts } from "./poster.ts";

/** Short enough for several attempts within a nonce's life. */
const CHECK_MS = 30_000;

interface PostsParts extends PosterParts, DailyPostParts, EventPostParts {
  readonly log: Logger;
  readonly offersGames: boolean;
}

/** Returns how to ask for `work`. Asking while it runs makes it run once more. */
function oneAtATime(work: () => Promise<void>): () => Promise<void> {
  let isRunning = false;
  let isAsked = false;
  return async () => {
    isAsked = true;
    if (isRunning) return;
    isRunning = true;
    while (isAsked) {
      isAsked = false;
      await work();
    }
    isRunning = false;
  };
}

/** Decides when the bot posts unasked. It looks at the time and at each event's status, so that it catches up after being down. */
export class Posts {
  readonly poster: Poster;
  readonly #parts: PostsParts;
  #client: Client | null = null;
  /** The events that have stopped since they were last looked at, and may have started again. */
  readonly #stoppedIds = new Set<string>();
  // Apart, so that no game night waits for a picture.
  readonly #checkDaily = oneAtATime(async () => {
    for (const guild of this.#guilds()) await this.#attempt(guild, () => this.#postDaily(guild));
  });
  readonly #checkEvents = oneAtATime(async () => {
    for (const guild of this.#guilds())
      for (const night of this.#parts.api.guildSettings.of(guild.id).gameNights)
        await this.#attempt(guild, () => this.#followEvent(guild, night));
  });

  constructor(parts: PostsParts) {
    this.#parts = parts;
    this.poster = new Poster(parts);
    parts.signal.addEventListener(
      "abort",
      repeat(parts.clock, CHECK_MS, () => this.#check()),
    );
  }

  follow(client: Client): void {
    this.#client = client;
    client
      .on(Events.ShardReady, () => this.#check())
      .on(Events.GuildScheduledEventUpdate, (_, { id, guildId, status }) => {
        if (!this.#parts.api.guildSettings.of(guildId).gameNights.some(({ event }) => event.id === id))
          return;
        if (status !== GuildScheduledEventStatus.Active) this.#stoppedIds.add(id);
        void this.#checkEvents();
      });
  }

  /** For when a server's settings have changed. */
  recheck(guildId: string): void {
    this.poster.retryNow(guildId);
    this.#check();
  }

  async removeGameNight(guildId: string, eventId: string): Promise<void> {
    await this.#parts.api.guildSettings.change(guildId, (settings) => ({
      ...settings,
      gameNights: settings.gameNights.filter(({ event }) => event.id !== eventId),
    }));
    await this.poster.forget(guildId, eventSubject(eventId));
  }

  #check(): void {
    if (this.#parts.offersGames) void this.#checkDaily();
    void this.#checkEvents();
  }

  #guilds(): Guild[] {
    const { guildSettings, access } = this.#parts.api;
    return guildSettings
      .guildIds()
      .flatMap((id) => this.#client?.guilds.cache.get(id) ?? [])
      .filter(({ id, available }) => available && access.allowsGuild(id));
  }

  async #attempt({ id: guildId }: Guild, work: () => Promise<void>): Promise<void> {
    const { signal, log, isOnDuty } = this.#parts;
    if (signal.aborted || !isOnDuty()) return;
    await work().catch(
      (err: unknown) =>
        signal.aborted || log.warn({ err, guildId }, "Could not make a daily post or open a game night"),
    );
  }

  async #postDaily(guild: Guild): Promise<void> {
    const post = dailyPostOf(this.#parts, guild);
    if (post) await this.poster.postOnce(post);
  }

  async #followEvent(guild: Guild, { event: { id }, channel }: GameNightSettings): Promise<void> {
    const { Active, Completed } = GuildScheduledEventStatus;
    const hasStopped = this.#stoppedIds.delete(id);
    const event = guild.scheduledEvents.cache.get(id);
    if (event === undefined) return;
    if (event.status === Completed && !event.recurrenceRule) return this.removeGameNight(guild.id, id);
    // A recurring event that ends goes back to Scheduled. Its next start is a new occurrence.
    if (hasStopped || event.status !== Active) await this.poster.forget(guild.id, eventSubject(id));
    const post = event.status === Active && eventPostOf(this.#parts, guild, event, channel);
    if (post) await this.poster.postOnce(post);
  }
}
