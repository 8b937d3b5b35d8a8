import { DiscordSDK } from "@discord/embedded-app-sdk";
import { signal } from "@preact/signals";
import type { Lobby } from "../../shared/client/index.ts";
import { signIn } from "../../shared/client/sign-in.ts";
import { withDeadline } from "../../shared/deadline.ts";
import { cleanName } from "../../shared/protocol/names.ts";
import { noteThermalState } from "../stage/heat.ts";

/** Discord may refuse these to an application. Moulin then does without presence and speaking marks. */
const OPTIONAL_SCOPES = ["rpc.activities.write", "rpc.voice.read"];
/** Discord's older SDK allowed five updates in twenty seconds; the Activity's own limit is not documented. */
const PRESENCE_GAP_MS = 4000;
/** The first screen waits for the locale, and the SDK would wait for ever. */
const LOCALE_MS = 2000;

export interface Presence {
  readonly details: string;
  readonly state: string;
  readonly party: { readonly id: string; readonly size: [current: number, max: number] };
}

type Participants = readonly { readonly id: string; readonly nickname?: string }[];

const doWithout = (): void => {};

/** The Discord client around the page. Make only one: the SDK shakes hands once. */
export class Discord {
  /** Server nicknames by user id, for those in this instance. */
  readonly nicknames = signal<ReadonlyMap<string, string>>(new Map());
  readonly speaking = signal<ReadonlySet<string>>(new Set());

  readonly #sdk: DiscordSDK;
  #presence: Presence | null = null;
  #presenceSent = "null";
  #presenceResting = false;

  constructor(clientId: string) {
    // The override would forward our console to Discord.
    this.#sdk = new DiscordSDK(clientId, { disableConsoleLogOverride: true });
  }

  async signIn(): Promise<string> {
    const token = await signIn({
      url: location.origin,
      auth: { discord: this.#sdk, scopes: OPTIONAL_SCOPES },
    });
    this.#listen();
    return token;
  }

  async locale(): Promise<string> {
    const asking = this.#sdk.commands.userSettingsGetLocale();
    return (await withDeadline(asking, LOCALE_MS, () => new Error("Discord did not tell its locale.")))
      .locale;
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
    this.#sdk.commands.setActivity({ activity: { type: 0, ...presence } }).catch(doWithout);
    setTimeout(() => {
      this.#presenceResting = false;
      this.setPresence(this.#presence);
    }, PRESENCE_GAP_MS);
  }

  #listen(): void {
    const sdk = this.#sdk;
    const note = ({ participants }: { participants: Participants }): void => {
      const named = participants.map(({ id, nickname }) => [id, cleanName(nickname ?? "")] as const);
      this.nicknames.value = new Map([...this.nicknames.value, ...named.filter(([, name]) => name !== "")]);
    };
    sdk.commands.getInstanceConnectedParticipants().then(note, doWithout);
    sdk.subscribe("ACTIVITY_INSTANCE_PARTICIPANTS_UPDATE", note).catch(doWithout);
    sdk
      .subscribe("THERMAL_STATE_UPDATE", ({ thermal_state }) => noteThermalState(thermal_state))
      .catch(doWithout);

    if (sdk.channelId === null) return;
    const channel = { channel_id: sdk.channelId };
    sdk
      .subscribe("SPEAKING_START", ({ user_id }) => this.#setSpeaking(user_id, true), channel)
      .catch(doWithout);
    sdk
      .subscribe("SPEAKING_STOP", ({ user_id }) => this.#setSpeaking(user_id, false), channel)
      .catch(doWithout);
  }

  #setSpeaking(userId: string, isSpeaking: boolean): void {
    const others = [...this.speaking.value].filter((id) => id !== userId);
    this.speaking.value = new Set(isSpeaking ? [...others, userId] : others);
  }
}
