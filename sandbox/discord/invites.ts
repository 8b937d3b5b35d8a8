import { z } from "zod";
import { ACCOUNTS, type AccountKey, APPLICATION, type Channel, type Guild, type UserKey } from "../cast.ts";
import { Refusal } from "../refusal.ts";
import { joinVoice, launchActivity } from "./activities.ts";
import type { Invite, InviteTerms, Launch } from "./entities.ts";
import { discordError } from "./errors.ts";
import { demand } from "./permissions.ts";
import { APPLICATION_JSON, CHANNEL_TYPES, timestamp, userJson } from "./wire.ts";
import { randomToken, type World } from "./world.ts";

const MAX_INVITES = 1000;

export const inviteBody = z.object({
  max_age: z.int().min(0).max(604_800).default(86_400),
  max_uses: z.int().min(0).max(100).default(0),
  unique: z.boolean().default(false),
  target_type: z.literal(2, "The sandbox knows only invites to an Activity."),
  target_application_id: z.literal(APPLICATION.id),
});

function expiresAt({ createdAt, terms }: Invite): number | null {
  return terms.max_age === 0 ? null : createdAt + terms.max_age * 1000;
}

export function isLive(world: World, invite: Invite): boolean {
  const usedUp = invite.terms.max_uses > 0 && invite.uses >= invite.terms.max_uses;
  return !usedUp && world.clock.now() < (expiresAt(invite) ?? Number.POSITIVE_INFINITY);
}

/** Unless the terms say `unique`, a live invite on the same terms is handed out again, with its old expiry. */
export function createInvite(
  world: World,
  channel: Channel,
  inviter: AccountKey,
  terms: InviteTerms,
): Invite {
  const live = [...world.invites.values()].filter((invite) => isLive(world, invite));
  const similar = live.find(
    (invite) =>
      invite.channel === channel &&
      invite.inviter === inviter &&
      invite.terms.max_age === terms.max_age &&
      invite.terms.max_uses === terms.max_uses,
  );
  if (similar && !terms.unique) return similar;
  if (live.length >= MAX_INVITES) throw discordError(30016);
  const invite = { code: randomToken(4), channel, inviter, terms, createdAt: world.clock.now(), uses: 0 };
  world.invites.set(invite.code, invite);
  return invite;
}

export function acceptInvite(world: World, user: UserKey, code: string): Launch {
  const invite = world.invites.get(code);
  if (!invite || !isLive(world, invite)) throw new Refusal("invite-expired");
  demand(world, invite.channel, user, "UseEmbeddedActivities");
  if (invite.channel.kind === "voice") joinVoice(world, user, invite.channel);
  invite.uses += 1;
  return launchActivity(world, user, invite.channel);
}

export function inviteJson(invite: Invite, guild: Guild): object {
  const { channel, terms } = invite;
  const expiry = expiresAt(invite);
  return {
    type: 0,
    code: invite.code,
    inviter: userJson(ACCOUNTS[invite.inviter]),
    created_at: timestamp(invite.createdAt),
    expires_at: expiry === null ? null : timestamp(expiry),
    max_age: terms.max_age,
    max_uses: terms.max_uses,
    uses: invite.uses,
    temporary: false,
    target_type: 2,
    target_application: APPLICATION_JSON,
    channel: { id: channel.id, type: CHANNEL_TYPES[channel.kind], name: channel.name },
    guild_id: guild.id,
    guild: {
      id: guild.id,
      name: guild.name,
      splash: null,
      banner: null,
      description: null,
      icon: null,
      features: [],
      verification_level: 0,
      vanity_url_code: null,
      nsfw_level: 0,
      nsfw: false,
      premium_subscription_count: 0,
    },
  };
}
