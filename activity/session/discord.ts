// This shares no module with the lobby, which would be one more file for both to wait for. So it has no signals.
import { DiscordSDK } from "@discord/embedded-app-sdk";
import { DiscordSignIn, noAnswer, SDK_TIMEOUT_MS } from "../../shared/client/discord-sign-in.ts";
import type { Lobby } from "../../shared/client/index.ts";
import { withDeadline } from "../../shared/deadline.ts";

/** The first gives the player our commands wherever they go, and the second shows what they play. */
const SCOPES = ["applications.commands", "rpc.activities.write"];
const SPEAKING_SCOPE = "rpc.voice.read";
const ORIENTATION_LOCKS = { none: 1, portrait: 2, landscape: 3 } as const;
/** Discord's older SDK allowed five updates in twenty seconds; the Activity's own limit is not documented. */
const PRESENCE_GAP_MS = 4000;
/** The first screen waits for the locale, and the SDK would wait for ever. */
const LOCALE_MS = 5000;

export interface Presence {
  readonly details: string;
  readonly state: string;
  readonly party: { readonly id: string; readonly size: [current: number, max: number] };
}

/** What the Discord client has told of the people in the call, and of the device. */
export interface ClientState {
  /** Server nicknames by user id, for those in this instance, as they were typed. */
  readonly nicknames: ReadonlyMap<string, string>;
  readonly speaking: ReadonlySet<string>;
  readonly thermalState: number;
}

type Participants = readonly { readonly id: string; readonly nickname?: string }[];

const doWithout = (): void => {};

/** The Discord client around the page. Make only one: the SDK shakes hands once. */
export class Discord {
  readonly #sdk: DiscordSDK;
  /** Resolves once the SDK's commands work. The game does not wait for that. */
  readonly #authenticated: Promise<void>;
  #onAuthenticated = doWithout;
  #state: ClientState = { nicknames: new Map(), speaking: new Set(), thermalState: 0 };
  #onState: (state: ClientState) => void = doWithout;
  /** Until Discord says, the frame's own shape is the best guess. */
  #orientation: "portrait" | "landscape" = innerWidth > innerHeight ? "landscape" : "portrait";
  #isLocked = false;
  #voiceChannelId: string | null = null;
  /** The SDK holds one subscription to an event, so each change of channel waits for the last. */
  #listening: Promise<() => Promise<unknown>>;
  #presence: Presence | null = null;
  #presenceSent = "null";
  #presenceResting = false;

  constructor(clientId: string) {
    // The override would forward our console to Discord.
    this.#sdk = new DiscordSDK(clientId, { disableConsoleLogOverride: true });
    this.#authenticated = new Promise((resolve) => {
      this.#onAuthenticated = resolve;
    });
    this.#listening = this.#authenticated.then(() => async () => {});
    void this.#authenticated.then(() => this.#listen());
  }

  /** Resolves to a new token, however often it is called. Speech cannot be heard without knowing the voice channel. */
  async signIn(knowsVoice: boolean): Promise<string> {
    const signIn = DiscordSignIn.of(this.#sdk);
    const scopes = knowsVoice ? [...SCOPES, SPEAKING_SCOPE] : SCOPES;
    const token = await signIn.token(location.origin, scopes);
    signIn.authenticate().then(this.#onAuthenticated, doWithout);
    return token;
  }

  async locale(): Promise<string> {
    const asking = this.#authenticated.then(() => this.#sdk.commands.userSettingsGetLocale());
    return (await withDeadline(asking, LOCALE_MS, noAnswer)).locale;
  }

  /** Resolves once Discord has been asked. Its dialog then waits for the player. */
  async openLink(url: string): Promise<void> {
    await withDeadline(this.#authenticated, SDK_TIMEOUT_MS, noAnswer);
    this.#sdk.commands.openExternalLink({ url }).catch(doWithout);
  }

  /** Keeps a phone's screen the way that it is now, or lets it turn again. */
  lockOrientation(isLocked: boolean): void {
    if (this.#sdk.platform !== "mobile" || isLocked === this.#isLocked) return;
    this.#isLocked = isLocked;
    void this.#authenticated.then(() => this.#sendLock());
  }

  /** Calls `listener` now and at each change, in place of any earlier one. */
  watch(listener: (state: ClientState) => void): void {
    this.#onState = listener;
    listener(this.#state);
  }

  /** Speaking events come only for the voice channel that the player is in. */
  hearSpeechIn(channelId: string | null): void {
    if (channelId === this.#voiceChannelId) return;
    this.#voiceChannelId = channelId;
    this.#listening = this.#listening.then(async (stop) => {
      await stop();
      this.#update({ speaking: new Set() });
      return channelId === null ? async () => {} : this.#subscribeToSpeech(channelId);
    });
  }

  /** Opens the invite dialog, or else the share dialog. Resolves to false if Discord offers neither. */
  invite(message: string, { code, channelIds }: Lobby): Promise<boolean> {
    const { commands, channelId } = this.#sdk;
    const share = (): Promise<unknown> => commands.shareLink({ message, custom_id: code });
    // The invite dialog invites to the channel, which may lead to another lobby.
    const opening = channelIds.includes(channelId ?? "") ? commands.openInviteDialog().catch(share) : share();
    return opening.then(
      () => true,
      () => false,
    );
  }

  setPresence(presence: Presence | null): void {
    this.#presence = presence;
    if (this.#presenceResting || JSON.stringify(presence) === this.#presenceSent) return;
    this.#presenceSent = JSON.stringify(presence);
    this.#presenceResting = true;
    void this.#authenticated.then(() => {
      this.#sdk.commands.setActivity({ activity: { type: 0, ...presence } }).catch(doWithout);
      setTimeout(() => {
        this.#presenceResting = false;
        this.setPresence(this.#presence);
      }, PRESENCE_GAP_MS);
    });
  }

  #sendLock(): void {
    const lock_state = ORIENTATION_LOCKS[this.#isLocked ? this.#orientation : "none"];
    this.#sdk.commands.setOrientationLockState({ lock_state }).catch(doWithout);
  }

  #update(change: Partial<ClientState>): void {
    this.#state = { ...this.#state, ...change };
    this.#onState(this.#state);
  }

  #listen(): void {
    const sdk = this.#sdk;
    const note = ({ participants }: { participants: Participants }): void => {
      const named = participants.flatMap(({ id, nickname }) => (nickname ? [[id, nickname] as const] : []));
      this.#update({ nicknames: new Map([...this.#state.nicknames, ...named]) });
    };
    sdk.commands.getInstanceConnectedParticipants().then(note, doWithout);
    sdk.subscribe("ACTIVITY_INSTANCE_PARTICIPANTS_UPDATE", note).catch(doWithout);
    sdk
      .subscribe("THERMAL_STATE_UPDATE", ({ thermal_state }) => this.#update({ thermalState: thermal_state }))
      .catch(doWithout);
    if (sdk.platform !== "mobile") return;
    sdk
      .subscribe("ORIENTATION_UPDATE", ({ screen_orientation }) => {
        this.#orientation = screen_orientation === 1 ? "landscape" : "portrait";
      })
      .catch(doWithout);
  }

  /** Returns how to stop. */
  #subscribeToSpeech(channel_id: string): () => Promise<unknown> {
    const sdk = this.#sdk;
    const stops = (["SPEAKING_START", "SPEAKING_STOP"] as const).map((event) => {
      const listener = ({ user_id }: { user_id: string }): void =>
        this.#setSpeaking(user_id, event === "SPEAKING_START");
      sdk.subscribe(event, listener, { channel_id }).catch(doWithout);
      return (): Promise<unknown> => sdk.unsubscribe(event, listener, { channel_id });
    });
    return () => Promise.allSettled(stops.map((stop) => stop()));
  }

  #setSpeaking(userId: string, isSpeaking: boolean): void {
    const others = [...this.#state.speaking].filter((id) => id !== userId);
    this.#update({ speaking: new Set(isSpeaking ? [...others, userId] : others) });
  }
}
