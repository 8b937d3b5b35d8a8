import { ACCOUNTS, type Channel, type ChannelKey, channelOf, type UserKey, type VoiceKey } from "./cast.ts";
import * as activities from "./discord/activities.ts";
import { type Command, ENTRY_POINT, SLASH } from "./discord/command-schema.ts";
import { commandsIn, type OptionValues } from "./discord/commands.ts";
import type { Grant, Message, Outcome, Presence, ScheduledEvent } from "./discord/entities.ts";
import { deleteChannel, deleteRole, setPermissions } from "./discord/guild.ts";
import { activateComponent, askForSuggestions, runCommand } from "./discord/interactions.ts";
import { acceptInvite, createInvite } from "./discord/invites.ts";
import { canSee, deleteMessage, postMessage } from "./discord/messages.ts";
import { authorize, grantOf } from "./discord/oauth.ts";
import {
  demand,
  homeRoles,
  isDeletable,
  mayInHomeGuild,
  type Permission,
  permissionToPost,
} from "./discord/permissions.ts";
import * as events from "./discord/scheduled-events.ts";
import { optionsOf } from "./discord/selects.ts";
import { localeOf, type Network, type World } from "./discord/world.ts";
import { activityLink, inviteLink, parseDiscordLink } from "./links.ts";
import { dropConnection } from "./network.ts";
import { Refusal } from "./refusal.ts";
import { messagesSeen, type RunningActivity, runningActivity, type SeenMessage } from "./view.ts";

const HOUR_MS = 3_600_000;

interface EventOptions {
  readonly where?: VoiceKey | null;
  readonly startsInMs?: number;
  readonly isWeekly?: boolean;
}

/**
 * One user at their Discord client. The page and the tests both act through this.
 * What the client would not allow is thrown as a `Refusal`.
 */
export class Person {
  readonly key: UserKey;
  readonly id: string;
  readonly name: string;
  readonly #world: World;

  constructor(world: World, key: UserKey) {
    this.key = key;
    this.id = ACCOUNTS[key].id;
    this.name = ACCOUNTS[key].name;
    this.#world = world;
  }

  channelId(channel: ChannelKey): string {
    return channelOf(this.key, channel).id;
  }

  /** Oldest first, this person's ephemeral messages among them. */
  messages(channel: ChannelKey): SeenMessage[] {
    return messagesSeen(this.#world, this.key, channelOf(this.key, channel));
  }

  say(where: ChannelKey, content: string): void {
    const channel = channelOf(this.key, where);
    demand(this.#world, channel, this.key, permissionToPost(channel));
    postMessage(this.#world, { channel, author: this.key }, { content });
  }

  /** Another's message takes a moderator. An ephemeral one is dismissed. */
  deleteMessage(messageId: string): void {
    const message = this.#message(messageId);
    if (message.author !== this.key && message.onlyFor === null)
      demand(this.#world, message.channel, this.key, "ManageMessages");
    deleteMessage(this.#world, message);
  }

  /** Like every interaction, this resolves at the first response, or when its three seconds are over. */
  async command(where: ChannelKey, name: string, options: OptionValues = {}): Promise<Outcome> {
    const channel = channelOf(this.key, where);
    return runCommand(this.#world, { user: this.key, channel }, this.#slashCommand(channel, name), options);
  }

  /** Pauses while typing in the option `focus`. The outcome's `choices` are what the application suggests. */
  async autocomplete(
    where: ChannelKey,
    name: string,
    focus: string,
    options: OptionValues = {},
  ): Promise<Outcome> {
    const channel = channelOf(this.key, where);
    const command = this.#slashCommand(channel, name);
    return askForSuggestions(this.#world, { user: this.key, channel }, command, focus, options);
  }

  /** Takes the button's label or its `custom_id`. A link button makes no interaction: see `followLink`. */
  async click(messageId: string, labelOrId: string): Promise<Outcome> {
    const message = this.#message(messageId);
    const button = message.components
      .flatMap((row) => row.components)
      .find((each) => each.type === 2 && (each.custom_id === labelOrId || each.label === labelOrId));
    if (!button?.custom_id || button.disabled) throw new Refusal("unknown-component", labelOrId);
    return activateComponent(this.#world, this.key, message, button);
  }

  /** Uses the message's first user select. */
  async pickUsers(messageId: string, users: readonly UserKey[]): Promise<Outcome> {
    const { components } = this.#message(messageId);
    const select = components.flatMap((row) => row.components).find(({ type }) => type === 5);
    return this.pick(messageId, select?.custom_id ?? "", users);
  }

  /** Takes a select's placeholder or `custom_id`, and each option's value or label, or its user's or channel's key. */
  async pick(messageId: string, menu: string, picks: readonly string[]): Promise<Outcome> {
    const message = this.#message(messageId);
    const select = message.components
      .flatMap((row) => row.components.filter((each) => each.type !== 2))
      .find(({ custom_id, placeholder }) => custom_id === menu || placeholder === menu);
    if (!select || select.disabled) throw new Refusal("unknown-component", menu);
    const options = optionsOf(this.#world, message.channel, this.key, select);
    const values = picks.flatMap(
      (pick) => options.find(({ value, label, key }) => [value, label, key].includes(pick))?.value ?? [],
    );
    if (values.length < Math.max(picks.length, select.min_values) || values.length > select.max_values)
      throw new Refusal("bad-option", select.placeholder);
    return activateComponent(this.#world, this.key, message, select, values);
  }

  /** Returns its id. With no channel it is an external event, which starts by itself. */
  createEvent(
    name: string,
    { where = null, startsInMs = HOUR_MS, isWeekly = false }: EventOptions = {},
  ): string {
    this.#demandInGuild("CreateEvents");
    const channel = where && channelOf(this.key, where);
    if (channel) demand(this.#world, channel, this.key, "Connect");
    return events.createEvent(this.#world, this.key, { name, channel, startsInMs, isWeekly });
  }

  startEvent(eventId: string): void {
    events.startEvent(this.#world, this.#managedEvent(eventId));
  }

  endEvent(eventId: string): void {
    events.endEvent(this.#world, this.#managedEvent(eventId));
  }

  deleteEvent(eventId: string): void {
    events.deleteEvent(this.#world, this.#managedEvent(eventId));
  }

  deleteChannel(where: ChannelKey): void {
    const channel = channelOf(this.key, where);
    demand(this.#world, channel, this.key, "ManageChannels");
    deleteChannel(this.#world, channel);
  }

  deleteRole(name: string): void {
    this.#demandInGuild("ManageRoles");
    const role = homeRoles(this.#world).find((each) => each.name === name && isDeletable(each));
    if (!role) throw new Refusal("bad-option", name);
    deleteRole(this.#world, role);
  }

  /** Takes Send Messages from the bot in a channel, or gives it back. */
  letBotPost(where: ChannelKey, mayPost: boolean): void {
    const channel = channelOf(this.key, where);
    demand(this.#world, channel, this.key, "ManageRoles");
    setPermissions(this.#world, channel, "bot", { deny: mayPost ? [] : ["SendMessages"] });
  }

  /** Starts the Activity from the App Launcher. Null when the Entry Point leaves it to a bot that does not. */
  async launch(where: ChannelKey): Promise<RunningActivity | null> {
    const channel = channelOf(this.key, where);
    demand(this.#world, channel, this.key, "UseEmbeddedActivities");
    const entryPoint = commandsIn(this.#world, channel, this.key).find((each) => each.type === ENTRY_POINT);
    if (!entryPoint) throw new Refusal("unknown-command", "launch");
    if (entryPoint.handler === 1) {
      const outcome = await runCommand(this.#world, { user: this.key, channel }, entryPoint, {});
      if (outcome.launchFailure) throw new Refusal(outcome.launchFailure);
      return outcome.instanceId ? this.activity() : null;
    }
    const running = [...this.#world.launches.values()].some((launch) => launch.channel === channel);
    const launch = activities.launchActivity(this.#world, this.key, channel);
    if (!running) postMessage(this.#world, { channel, author: this.key }, { content: activityLink(this.id) });
    return runningActivity(this.#world, launch);
  }

  /** Takes a `discord.gg` address or its code. An invite to the voice channel also joins the call. */
  acceptInvite(urlOrCode: string): RunningActivity {
    const link = parseDiscordLink(urlOrCode);
    const code = link?.kind === "invite" ? link.code : urlOrCode;
    return runningActivity(this.#world, acceptInvite(this.#world, this.key, code));
  }

  /** Opens an activity link in the channel where it was clicked. */
  followLink(where: ChannelKey, url: string): RunningActivity {
    const link = parseDiscordLink(url);
    if (link?.kind !== "activity") throw new Refusal("bad-link", url);
    const launch = activities.launchActivity(this.#world, this.key, channelOf(this.key, where), link);
    return runningActivity(this.#world, launch);
  }

  /** Posts an invite to this person's running Activity, as the invite dialog does. */
  sendInvite(where: ChannelKey): void {
    const { channel } = activities.currentLaunch(this.#world, this.key);
    if (!channel.guild) throw new Refusal("not-in-guild");
    demand(this.#world, channel, this.key, "CreateInstantInvite");
    const terms = { max_age: 86_400, max_uses: 0, unique: false };
    this.say(where, inviteLink(createInvite(this.#world, channel, this.key, terms).code));
  }

  activity(): RunningActivity | null {
    const launch = this.#world.launches.get(this.key);
    return launch ? runningActivity(this.#world, launch) : null;
  }

  leaveActivity(): void {
    activities.leaveActivity(this.#world, this.key);
  }

  /** Reopens the Activity in the same channel, under a new instance id. */
  popOut(): RunningActivity {
    return runningActivity(this.#world, activities.popOut(this.#world, this.key));
  }

  joinVoice(where: VoiceKey = "voice"): void {
    activities.joinVoice(this.#world, this.key, channelOf(this.key, where));
  }

  leaveVoice(): void {
    activities.leaveVoice(this.#world, this.key);
  }

  speak(speaking: boolean): void {
    activities.setSpeaking(this.#world, this.key, speaking);
  }

  /** Chooses Discord's language, such as `fr` or `pt-BR`. */
  setLocale(locale: string): void {
    this.#world.locales.set(this.key, locale);
    this.#world.events.emit("change");
  }

  setNetwork(network: Network): void {
    this.#world.networks.set(this.key, network);
    this.#world.events.emit("change");
  }

  /** For three seconds. */
  dropConnection(): void {
    dropConnection(this.#world, this.key);
  }

  /** A single-use OAuth code, as the SDK's `authorize` gets one. */
  authorize(scopes: readonly string[] = ["identify"]): string {
    return authorize(this.#world, this.key, scopes);
  }

  /** What the application was last given leave to do. Null until it first asks. */
  scopes(): readonly string[] | null {
    return this.#world.consents.get(this.key) ?? null;
  }

  /** Checks that an access token is this person's, as the SDK's `authenticate` does. */
  authenticate(accessToken: string): Grant {
    const grant = grantOf(this.#world, accessToken);
    if (grant?.user !== this.key) throw new Refusal("bad-token");
    return grant;
  }

  presence(): Presence | null {
    return this.#world.presences.get(this.key) ?? null;
  }

  setPresence(presence: Presence | null): void {
    activities.currentLaunch(this.#world, this.key);
    if (presence) this.#world.presences.set(this.key, presence);
    else this.#world.presences.delete(this.key);
    this.#world.events.emit("change");
  }

  #slashCommand(channel: Channel, name: string): Command {
    demand(this.#world, channel, this.key, "UseApplicationCommands");
    const command = commandsIn(this.#world, channel, this.key).find(
      ({ type, name: own, name_localizations }) =>
        type === SLASH && (name === own || name === name_localizations?.[localeOf(this.#world, this.key)]),
    );
    if (!command) throw new Refusal("unknown-command", name);
    return command;
  }

  #demandInGuild(permission: Permission): void {
    if (!mayInHomeGuild(this.#world, this.key, permission))
      throw new Refusal("missing-permission", permission);
  }

  #managedEvent(eventId: string): ScheduledEvent {
    this.#demandInGuild("ManageEvents");
    return events.eventWithId(this.#world, eventId);
  }

  #message(id: string): Message {
    const message = this.#world.messages.get(id);
    if (!message || !canSee(this.#world, this.key, message)) throw new Refusal("unknown-message");
    return message;
  }
}
