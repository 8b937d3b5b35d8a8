import {
  type Client,
  type Guild,
  type GuildMember,
  LimitedCollection,
  PermissionFlagsBits,
} from "discord.js";
import { Budget } from "../shared/budget.ts";
import { type Lifetime, pause } from "./retry.ts";

/** A change to someone's roles counts after at most this long. */
const MEMBER_KEPT_MS = 30_000;
const FAILURE_KEPT_MS = 5000;
const ENTRIES_KEPT = 10_000;
const DEADLINE_MS = 2000;
/** Of the bot's 50 requests a second. */
const FETCHES_PER_SECOND = 15;
const USER_FETCHES_PER_MINUTE = 6;

interface Lookup {
  readonly member: Promise<GuildMember | null>;
  expiresAt: number;
}

function moderates(member: GuildMember, channelId: string | null): boolean {
  const { Administrator, ManageGuild, ManageMessages, ViewChannel } = PermissionFlagsBits;
  const { permissions, guild } = member;
  // A timeout suspends every permission that matters here.
  if (member.isCommunicationDisabled()) return permissions.has(Administrator);
  if (permissions.has(ManageGuild)) return true;
  if (channelId === null) return permissions.has(ManageMessages);
  const channel = guild.channels.cache.get(channelId);
  return channel?.permissionsFor(member)?.has([ViewChannel, ManageMessages]) ?? false;
}

/** Without the privileged members intent, the gateway does not report members' roles, so they are fetched. */
export class Moderators {
  readonly #client: Client;
  readonly #lifetime: Lifetime;
  readonly #lookups = new LimitedCollection<string, Lookup>({ maxSize: ENTRIES_KEPT });
  readonly #userFetches = new LimitedCollection<string, Budget>({ maxSize: ENTRIES_KEPT });
  readonly #fetches: Budget;

  constructor(client: Client, lifetime: Lifetime) {
    this.#client = client;
    this.#lifetime = lifetime;
    this.#fetches = new Budget(lifetime.clock, FETCHES_PER_SECOND, FETCHES_PER_SECOND);
  }

  /** False where the bot cannot tell in time. It never rejects. */
  async includes(guildId: string, channelId: string | null, userId: string): Promise<boolean> {
    const guild = this.#client.guilds.cache.get(guildId);
    // A guest's id is no Discord id, and neither need a minted token's be.
    if (!guild?.available || !/^\d{17,20}$/.test(userId)) return false;
    const member = await this.#memberOf(guild, userId);
    return member !== null && moderates(member, channelId);
  }

  async #memberOf(guild: Guild, userId: string): Promise<GuildMember | null> {
    const { clock } = this.#lifetime;
    const key = `${guild.id} ${userId}`;
    const known = this.#lookups.get(key);
    if (known !== undefined && known.expiresAt > clock.now()) return known.member;
    const newBudget = (): Budget => new Budget(clock, USER_FETCHES_PER_MINUTE / 60, USER_FETCHES_PER_MINUTE);
    if (!this.#userFetches.ensure(userId, newBudget).take()) return null;
    const lookup = { member: this.#fetchInTime(guild, userId), expiresAt: clock.now() + MEMBER_KEPT_MS };
    this.#lookups.set(key, lookup);
    const member = await lookup.member;
    if (member === null) lookup.expiresAt = clock.now() + FAILURE_KEPT_MS;
    return member;
  }

  #fetchInTime(guild: Guild, userId: string): Promise<GuildMember | null> {
    const { clock, signal } = this.#lifetime;
    let isLate = false;
    const fetchInTurn = async (): Promise<GuildMember | null> => {
      while (!this.#fetches.take()) {
        await pause(1000 / FETCHES_PER_SECOND, this.#lifetime);
        if (isLate || signal.aborted) return null;
      }
      return guild.members.fetch({ user: userId, force: true, cache: false }).catch(() => null);
    };
    return new Promise((resolve) => {
      const cancel = clock.after(DEADLINE_MS, () => {
        isLate = true;
        resolve(null);
      });
      void fetchInTurn().then(resolve).finally(cancel);
    });
  }
}
