// The things that the stand-in for Discord keeps.
import type { APIAttachment, InteractionType } from "discord.js";
import type { AccountKey, Channel, UserKey } from "../cast.ts";
import type { RefusalCode } from "../refusal.ts";
import type { Choice } from "./command-schema.ts";
import type { Embed, Row } from "./message-body.ts";

/** One person's running copy of the Activity. */
export interface Launch {
  readonly instanceId: string;
  readonly launchId: string;
  /** Names the iframe: a new value means a fresh page. */
  readonly frameId: string;
  readonly channel: Channel;
  readonly customId: string | null;
  readonly referrerId: string | null;
}

export interface Presence {
  readonly details?: string | null;
  readonly state?: string | null;
  readonly timestamps?: { readonly start?: number | null; readonly end?: number | null } | null;
  readonly party?: { readonly id?: string | null; readonly size?: readonly number[] | null } | null;
}

export interface Attachment {
  readonly bytes: Buffer;
  /** The address works only with all of these. The times are in seconds, in hexadecimal. */
  readonly signature: Readonly<Record<"ex" | "is" | "hm", string>>;
}

export type CallbackType = 4 | 5 | 6 | 7 | 8 | 12;

/** What came of an interaction. It stays current, so `answers` also counts those that arrive later. */
export interface Outcome {
  readonly id: string;
  readonly token: string;
  /** The accepted first response; null when none came within three seconds. */
  callback: CallbackType | null;
  /** Every attempt at a first response, accepted or not. */
  answers: number;
  /** The message that `@original` names. */
  originalId: string | null;
  /** The instance that callback 12 started or joined. */
  instanceId: string | null;
  /** Why callback 12 opened nothing. Only the user is told. */
  launchFailure: RefusalCode | null;
  /** What callback 8 suggested. */
  choices: readonly Choice[] | null;
}

export interface Interaction extends Outcome {
  readonly type: InteractionType;
  readonly user: UserKey;
  readonly channel: Channel;
  readonly createdAt: number;
  readonly owners: Readonly<Record<string, string>>;
  readonly commandName: string | null;
  /** The message whose component was used. */
  readonly source: Message | null;
  followUps: number;
}

export interface InviteTerms {
  readonly max_age: number;
  readonly max_uses: number;
  readonly unique: boolean;
}

export interface Invite {
  readonly code: string;
  readonly channel: Channel;
  readonly inviter: AccountKey;
  readonly createdAt: number;
  readonly terms: InviteTerms;
  uses: number;
}

export interface Message {
  readonly id: string;
  readonly channel: Channel;
  readonly author: AccountKey;
  readonly createdAt: number;
  /** Set on an ephemeral message. */
  readonly onlyFor: UserKey | null;
  /** The interaction whose token made it. */
  readonly interaction: Interaction | null;
  /** Those who were notified, which happens only when a message is first sent. */
  readonly pinged: readonly UserKey[];
  readonly nonce: string | number | null;
  mentioned: readonly UserKey[];
  mentionedRoleIds: readonly string[];
  content: string;
  embeds: readonly Embed[];
  components: readonly Row[];
  attachments: readonly APIAttachment[];
  /** A deferred answer that has not been filled in yet. */
  loading: boolean;
  editedAt: number | null;
}

/** What a code or an access token stands for. The application's own token has no user. */
export interface Grant {
  readonly user: UserKey | null;
  readonly scopes: readonly string[];
  readonly expiresAt: number;
}

export interface Overwrite {
  /** A role's id or a member's. */
  readonly id: string;
  readonly kind: "role" | "member";
  readonly allow: bigint;
  readonly deny: bigint;
}

export interface ScheduledEvent {
  readonly id: string;
  readonly name: string;
  readonly creator: UserKey;
  /** A voice or stage channel. Null for an external event, which starts and ends by the clock. */
  readonly channel: Channel | null;
  /** Null unless it repeats every week. */
  readonly weeklySince: number | null;
  startsAt: number;
  status: "scheduled" | "active" | "completed";
}
