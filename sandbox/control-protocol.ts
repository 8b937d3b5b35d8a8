// What the page and the sandbox say to each other over the page's socket.
import { z } from "zod";
import { CHANNEL_KEYS, USER_KEYS, type UserKey, VOICE_KEYS } from "./cast.ts";
import type { Faults } from "./discord/world.ts";
import type { RefusalCode } from "./refusal.ts";
import type { UserView } from "./view.ts";

const user = z.enum(USER_KEYS);
const channel = z.enum(CHANNEL_KEYS);
const text = z.string();
const nothing = z.tuple([]);

const presence = z.object({
  details: text.nullish(),
  state: text.nullish(),
  timestamps: z.object({ start: z.number().nullish(), end: z.number().nullish() }).nullish(),
  party: z.object({ id: text.nullish(), size: z.array(z.number()).nullish() }).nullish(),
});

const upload = z
  .object({ name: text, base64: text })
  .transform(({ name, base64 }) => ({ name, content: Buffer.from(base64, "base64") }));

export type EncodedUpload = z.input<typeof upload>;

/** The methods of `Person` that the page may call, with their arguments. */
export const ACTIONS = {
  say: z.tuple([channel, text.trim().min(1).max(2000)]),
  deleteMessage: z.tuple([text]),
  command: z.tuple([channel, text, z.record(text, z.union([text, z.number(), z.boolean(), upload]))]),
  autocomplete: z.tuple([channel, text, text, z.record(text, z.union([text, z.number(), z.boolean()]))]),
  click: z.tuple([text, text]),
  pick: z.tuple([text, text, z.array(text)]),
  createEvent: z.tuple([
    text.trim().min(1).max(100),
    z.object({ where: z.enum(VOICE_KEYS).nullable(), startsInMs: z.int().min(0), isWeekly: z.boolean() }),
  ]),
  startEvent: z.tuple([text]),
  endEvent: z.tuple([text]),
  deleteEvent: z.tuple([text]),
  deleteChannel: z.tuple([channel]),
  deleteRole: z.tuple([text]),
  letBotPost: z.tuple([channel, z.boolean()]),
  launch: z.tuple([channel]),
  acceptInvite: z.tuple([text]),
  followLink: z.tuple([channel, text]),
  sendInvite: z.tuple([channel]),
  leaveActivity: nothing,
  popOut: nothing,
  joinVoice: z.tuple([z.enum(VOICE_KEYS)]),
  leaveVoice: nothing,
  speak: z.tuple([z.boolean()]),
  setLocale: z.tuple([text.max(16)]),
  setNetwork: z.tuple([
    z.object({ delayMs: z.number().min(0).max(5000), jitterMs: z.number().min(0).max(5000) }),
  ]),
  dropConnection: nothing,
  authorize: z.tuple([z.array(text)]),
  authenticate: z.tuple([text]),
  setPresence: z.tuple([presence.nullable()]),
} as const;

export type Action = keyof typeof ACTIONS;
export type ActionArguments = { [Name in Action]: z.input<(typeof ACTIONS)[Name]> };

export const pageFrame = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("show"), users: z.array(user) }),
  z.object({
    kind: z.literal("act"),
    id: z.int(),
    user,
    action: z.keyof(z.object(ACTIONS)),
    args: z.array(z.unknown()),
  }),
]);

export type PageFrame = z.output<typeof pageFrame>;

export interface Snapshot {
  readonly now: number;
  readonly botOnline: boolean;
  readonly faults: Faults;
  readonly users: Readonly<Record<UserKey, UserView>>;
  /** The users whose Activity this page hosts. One user may be on several pages, but has one iframe. */
  readonly hosting: readonly UserKey[];
}

export type SandboxFrame =
  | { readonly kind: "snapshot"; readonly snapshot: Snapshot }
  | { readonly kind: "done"; readonly id: number; readonly result: unknown }
  | { readonly kind: "refused"; readonly id: number; readonly code: RefusalCode; readonly detail: string };
