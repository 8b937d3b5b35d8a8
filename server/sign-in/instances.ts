import { z } from "zod";
import type { Place } from "../../shared/bot-api.ts";
import type { Budget } from "../../shared/budget.ts";
import { sleep } from "../../shared/clock.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Context } from "../context.ts";
import type { DiscordSettings } from "../settings/settings.ts";
import { perMinute } from "../throttle.ts";
import { type DiscordApi, expect, slowDown } from "./discord-api.ts";

/** How soon a newcomer is listed in their instance is not documented, so we look a few times. */
const RETRIES_MS = [250, 500, 1000];
/** Enough for a full lobby to arrive at once, twice over. */
const SIGN_INS_PER_MINUTE = 200;
const REMEMBERED_MS = 6 * 3_600_000;
/** Unknown instances are looked up at this pace, which leaves most of the bot's 50 calls a second to the others. */
const UNKNOWN_GAP_MS = 50;
const UNKNOWN_BURST_MS = 400;
const UNKNOWN_WAIT_MS = 2000;
const UNKNOWN_RETRIES_PER_MINUTE = 15;

const instanceSchema = z.object({
  users: z.array(z.string()),
  location: z.object({ channel_id: z.string(), guild_id: z.string().nullish() }),
});

export type Instance = z.output<typeof instanceSchema>;

const notFound = (): RelayError =>
  new RelayError("instance-not-found", "Discord knows no such running Activity.");

/** Discord's running Activities. Each has its own allowance of sign-ins, and made-up ones cannot spend it. */
export class Instances {
  readonly #settings: DiscordSettings;
  readonly #api: DiscordApi;
  readonly #clock: Context["clock"];
  readonly #live = new Map<string, { readonly signIns: Budget; seenAt: number }>();
  readonly #unknownRetries: Budget;
  #nextUnknownAt = 0;

  constructor(settings: DiscordSettings, api: DiscordApi, { clock }: Context) {
    this.#settings = settings;
    this.#api = api;
    this.#clock = clock;
    this.#unknownRetries = perMinute(clock, UNKNOWN_RETRIES_PER_MINUTE);
  }

  /** Refuses unless the instance is live. `isExpected` means that the bot has just launched someone into it. */
  async find(instanceId: string, isExpected: boolean): Promise<Instance> {
    if (isExpected) this.#remember(instanceId);
    const known = this.#live.get(instanceId);
    if (known === undefined) await this.#waitForTurn();
    else if (!known.signIns.take())
      throw new RelayError("rate-limited", "Too many sign-ins. Try again shortly.");
    let instance = await this.#fetch(instanceId);
    for (const delayMs of RETRIES_MS) {
      if (instance !== undefined || !(known || this.#unknownRetries.take())) break;
      await sleep(this.#clock, delayMs);
      instance = await this.#fetch(instanceId);
    }
    if (instance === undefined) {
      if (!isExpected) this.#live.delete(instanceId);
      throw notFound();
    }
    this.#remember(instanceId);
    return instance;
  }

  /** Refuses unless Discord lists the user in the instance, which was `found` a moment ago. */
  async placeOf(userId: string, instanceId: string, found: Instance): Promise<Place> {
    let instance: Instance | undefined = found;
    for (const delayMs of RETRIES_MS) {
      if (instance?.users.includes(userId)) break;
      await sleep(this.#clock, delayMs);
      instance = await this.#fetch(instanceId);
    }
    if (instance === undefined) throw notFound();
    if (!instance.users.includes(userId))
      throw new RelayError("not-in-instance", "Discord does not list this user in that Activity.");
    return { guildId: instance.location.guild_id ?? null, channelId: instance.location.channel_id };
  }

  sweep(): void {
    const since = this.#clock.now() - REMEMBERED_MS;
    for (const [instanceId, { seenAt }] of this.#live) if (seenAt < since) this.#live.delete(instanceId);
  }

  #remember(instanceId: string): void {
    const signIns = this.#live.get(instanceId)?.signIns ?? perMinute(this.#clock, SIGN_INS_PER_MINUTE);
    this.#live.set(instanceId, { signIns, seenAt: this.#clock.now() });
  }

  /** A flood leaves no debt: once it stops, the next caller waits for nothing. */
  async #waitForTurn(): Promise<void> {
    const now = this.#clock.now();
    const turnAt = Math.max(this.#nextUnknownAt, now - UNKNOWN_BURST_MS);
    if (turnAt - now > UNKNOWN_WAIT_MS) throw slowDown();
    this.#nextUnknownAt = turnAt + UNKNOWN_GAP_MS;
    if (turnAt > now) await sleep(this.#clock, turnAt - now);
  }

  async #fetch(instanceId: string): Promise<Instance | undefined> {
    const { clientId, botToken } = this.#settings;
    const route = `/applications/${clientId}/activity-instances/${encodeURIComponent(instanceId)}`;
    const answer = await this.#api.call(route, `Bot ${botToken}`);
    if (answer.status === 401)
      throw new RelayError("discord-bad-token", "Discord rejects DISCORD_BOT_TOKEN.");
    if (answer.status !== 404) return expect(instanceSchema, answer);
    if (answer.refillsInMs !== undefined)
      this.#nextUnknownAt = Math.max(this.#nextUnknownAt, this.#clock.now() + answer.refillsInMs);
    return undefined;
  }
}
