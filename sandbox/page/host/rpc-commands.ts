// The commands of the Embedded App SDK that the sandbox answers, each with the scope it needs.
import { effect } from "@preact/signals";
import { z } from "zod/mini";
import { ACCOUNTS, APPLICATION, nicknameIn, type UserKey } from "../../cast.ts";
import { activityLink } from "../../links.ts";
import { Refusal } from "../../refusal.ts";
import type { RunningActivity } from "../../view.ts";
import type { Client } from "../client.ts";

const RPC_ERRORS = {
  payload: 4000,
  command: 4002,
  event: 4004,
  channel: 4005,
  permissions: 4006,
  clientId: 4007,
  token: 4009,
  oauth: 5000,
} as const;

export class RpcError extends Error {
  readonly code: number;

  constructor(kind: keyof typeof RPC_ERRORS, message: string) {
    super(message);
    this.code = RPC_ERRORS[kind];
  }
}

/** One page load of the Activity, from its handshake on. */
export interface RpcSession {
  readonly client: Client;
  readonly activity: RunningActivity;
  /** Null until `authenticate`. */
  scopes: readonly string[] | null;
  /** `authorize` or `authenticate` is under way. */
  isAuthing: boolean;
}

/** `anyone` needs no sign-in, and `signed-in` needs no particular scope. */
export type Need = "anyone" | "signed-in" | "identify" | "rpc.activities.write" | "rpc.voice.read";

export function checkNeed({ scopes }: RpcSession, need: Need): void {
  if (need === "anyone" || (scopes && (need === "signed-in" || scopes.includes(need)))) return;
  throw new RpcError("permissions", "Not authenticated or invalid scope");
}

export function parseArguments<Args>(schema: z.ZodMiniType<Args>, args: unknown): Args {
  const result = schema.safeParse(args);
  if (result.success) return result.data;
  throw new RpcError("payload", `Invalid payload at "${result.error.issues[0]?.path.join(".")}"`);
}

type Handler = (session: RpcSession, args: unknown) => unknown;

function command<Args>(
  need: Need,
  schema: z.ZodMiniType<Args>,
  run: (session: RpcSession, args: Args) => unknown,
): Handler {
  return (session, args) => {
    checkNeed(session, need);
    return run(session, parseArguments(schema, args));
  };
}

function rpcUser(user: UserKey): object {
  const { id, username, name, avatar } = ACCOUNTS[user];
  return {
    id,
    username,
    global_name: name,
    avatar,
    discriminator: "0",
    public_flags: 0,
    flags: 0,
    bot: false,
  };
}

export function participantsJson({ client, activity }: RpcSession): object {
  const participants = (client.view.activity?.participants ?? []).map((user) => ({
    ...rpcUser(user),
    nickname: nicknameIn(activity.channel.guild, user) ?? undefined,
  }));
  return { participants };
}

const anything = z.unknown();
const upTo = (length: number): z.ZodMiniString<string> => z.string().check(z.maxLength(length));
const presenceLine = z.nullish(upTo(128).check(z.minLength(2)));
const moment = z.nullish(z.number());

const presence = z.object({
  type: z.optional(z.literal([0, 2, 3, 5])),
  details: presenceLine,
  state: presenceLine,
  timestamps: z.nullish(z.object({ start: moment, end: moment })),
  party: z.nullish(
    z.object({
      id: z.nullish(upTo(128)),
      size: z.nullish(z.array(z.int().check(z.gte(1))).check(z.length(2))),
    }),
  ),
});

/** A page signs in once, and one step at a time. */
async function signInStep<Result>(
  session: RpcSession,
  busy: string,
  step: () => Promise<Result>,
): Promise<Result> {
  if (session.scopes !== null) throw new RpcError("command", "Already authenticated");
  if (session.isAuthing) throw new RpcError("command", busy);
  session.isAuthing = true;
  try {
    return await step();
  } finally {
    session.isAuthing = false;
  }
}

async function askConsent(client: Client, scopes: readonly string[]): Promise<void> {
  if (!client.options.asksConsent || scopes.every((scope) => client.consented.has(scope))) return;
  const how = await new Promise((finish) => client.showDialog({ kind: "consent", scopes, finish }));
  if (how === null) throw new Refusal("consent-refused");
  for (const scope of scopes) client.consented.add(scope);
}

function afterSlowness(client: Client): Promise<void> {
  let stop = (): void => {};
  return new Promise<void>((resolve) => {
    stop = effect(() => void (client.snapshot.faults.slowAuthenticate || resolve()));
  }).then(() => stop());
}

const LOCKS = { 1: null, 2: "portrait", 3: "landscape" } as const;

export const RPC_COMMANDS: Readonly<Record<string, Handler>> = {
  AUTHORIZE: command(
    "anyone",
    z.object({ client_id: z.string(), scope: z.array(z.string()) }),
    (session, { client_id, scope }) =>
      signInStep(session, "Already authing", async () => {
        if (client_id !== APPLICATION.id) throw new RpcError("clientId", "Invalid client id");
        await askConsent(session.client, scope);
        return { code: await session.client.call("authorize", scope) };
      }),
  ),

  AUTHENTICATE: command("anyone", z.object({ access_token: z.string() }), (session, { access_token }) =>
    signInStep(session, "Already authenticating", async () => {
      await afterSlowness(session.client);
      const { scopes, expiresAt } = await session.client.call("authenticate", access_token);
      session.scopes = scopes;
      return {
        access_token,
        scopes,
        user: rpcUser(session.client.user),
        expires: new Date(expiresAt).toISOString(),
        application: { id: APPLICATION.id, name: APPLICATION.name, description: "" },
      };
    }),
  ),

  CAPTURE_LOG: command("anyone", anything, () => null),
  GET_ACTIVITY_INSTANCE_CONNECTED_PARTICIPANTS: command("signed-in", anything, participantsJson),
  USER_SETTINGS_GET_LOCALE: command("identify", anything, ({ client }) => ({ locale: client.view.locale })),

  SET_ACTIVITY: command(
    "rpc.activities.write",
    z.object({ activity: z.nullable(presence) }),
    async ({ client }, { activity }) => {
      await client.call("setPresence", activity);
      return activity && { type: 0, ...activity, name: APPLICATION.name };
    },
  ),

  SET_ORIENTATION_LOCK_STATE: command(
    "signed-in",
    z.object({ lock_state: z.literal([1, 2, 3]) }),
    ({ client }, { lock_state }) => {
      if (client.options.layout !== "phone") throw new RpcError("command", "Only a phone has this command");
      client.orientationLock.value = LOCKS[lock_state];
      return null;
    },
  ),

  OPEN_INVITE_DIALOG: command("signed-in", anything, ({ client, activity: { channel } }) => {
    if (!channel.guild) throw new RpcError("channel", "Invalid channel");
    if (!client.view.channels.some(({ id, mayInvite }) => id === channel.id && mayInvite)) {
      throw new RpcError("permissions", "No permission to create an invite");
    }
    client.showDialog({ kind: "invite" });
    return null;
  }),

  SHARE_LINK: command(
    "signed-in",
    z.object({ message: upTo(1000), custom_id: z.optional(upTo(64)), link_id: z.optional(upTo(64)) }),
    async ({ client }, { message, custom_id }) => {
      const link = activityLink(ACCOUNTS[client.user].id, custom_id);
      const how = await new Promise((finish) => client.showDialog({ kind: "share", message, link, finish }));
      return { success: how !== null, didCopyLink: how === "copied", didSendMessage: how === "sent" };
    },
  ),

  OPEN_EXTERNAL_LINK: command(
    "signed-in",
    z.object({ url: z.url({ protocol: /^https?$/ }) }),
    async ({ client }, { url }) => {
      const how = await new Promise((finish) => client.showDialog({ kind: "external", url, finish }));
      return { opened: how === "opened" };
    },
  ),
};
