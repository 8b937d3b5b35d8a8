import { ACCOUNTS, APP_TESTER, APPLICATION, type Channel, takesActivities, type UserKey } from "../cast.ts";
import { Refusal } from "../refusal.ts";
import type { Launch } from "./entities.ts";
import { demand } from "./permissions.ts";
import { voiceStateJson } from "./wire.ts";
import { nextId, randomToken, type World } from "./world.ts";

type Referral = Pick<Launch, "customId" | "referrerId">;
type Instance = Pick<Launch, "instanceId" | "launchId">;

export function locationId({ id, guild }: Channel): string {
  return guild ? `gc-${guild.id}-${id}` : `pc-${id}`;
}

function newInstance(world: World, channel: Channel): Instance {
  const launchId = nextId(world);
  return { launchId, instanceId: `i-${launchId}-${locationId(channel)}` };
}

function enter(world: World, user: UserKey, launch: Omit<Launch, "frameId">): Launch {
  leaveActivity(world, user);
  const entered = { ...launch, frameId: randomToken(16) };
  world.launches.set(user, entered);
  return entered;
}

/** Joins the channel's instance or starts one. Someone already in it keeps their page, and sees no referral. */
export function launchActivity(world: World, user: UserKey, channel: Channel, referral?: Referral): Launch {
  demand(world, channel, user, "UseEmbeddedActivities");
  if (!takesActivities(channel)) throw new Refusal("no-activities-here");
  if (world.faults.unverified && user !== APP_TESTER) throw new Refusal("no-access");
  const current = world.launches.get(user);
  if (current?.channel === channel) return current;
  const { instanceId, launchId } =
    [...world.launches.values()].findLast((launch) => launch.channel === channel) ??
    newInstance(world, channel);
  const { customId = null, referrerId = null } = referral ?? {};
  return enter(world, user, { instanceId, launchId, channel, customId, referrerId });
}

export function currentLaunch(world: World, user: UserKey): Launch {
  const launch = world.launches.get(user);
  if (!launch) throw new Refusal("no-activity");
  return launch;
}

export function popOut(world: World, user: UserKey): Launch {
  const { channel } = currentLaunch(world, user);
  return enter(world, user, { ...newInstance(world, channel), channel, customId: null, referrerId: null });
}

export function leaveActivity(world: World, user: UserKey): void {
  world.launches.delete(user);
  world.presences.delete(user);
  world.events.emit("change");
}

export function participantsOf(world: World, instanceId: string): UserKey[] {
  return [...world.launches].filter(([, launch]) => launch.instanceId === instanceId).map(([user]) => user);
}

export function instanceJson(world: World, instanceId: string): object | null {
  const launch = [...world.launches.values()].find((each) => each.instanceId === instanceId);
  if (!launch) return null;
  const { channel } = launch;
  return {
    application_id: APPLICATION.id,
    instance_id: instanceId,
    launch_id: launch.launchId,
    location: {
      id: locationId(channel),
      channel_id: channel.id,
      ...(channel.guild ? { kind: "gc", guild_id: channel.guild.id } : { kind: "pc" }),
    },
    users: participantsOf(world, instanceId).map((user) => ACCOUNTS[user].id),
  };
}

function announceVoiceState(world: World, user: UserKey): void {
  world.events.emit("dispatch", "VOICE_STATE_UPDATE", voiceStateJson(world, user));
  world.events.emit("change");
}

/** Leaving a call also closes an Activity that runs in its channel. */
function hangUp(world: World, user: UserKey): boolean {
  const left = world.voice.get(user)?.channel;
  if (left && world.launches.get(user)?.channel === left) leaveActivity(world, user);
  return world.voice.delete(user);
}

export function joinVoice(world: World, user: UserKey, channel: Channel): void {
  demand(world, channel, user, "Connect");
  if (world.voice.get(user)?.channel === channel) return;
  hangUp(world, user);
  world.voice.set(user, { channel, speaking: false });
  announceVoiceState(world, user);
}

export function leaveVoice(world: World, user: UserKey): void {
  if (hangUp(world, user)) announceVoiceState(world, user);
}

export function setSpeaking(world: World, user: UserKey, speaking: boolean): void {
  const state = world.voice.get(user);
  if (!state) throw new Refusal("not-in-voice");
  world.voice.set(user, { ...state, speaking });
  world.events.emit("change");
}
