// The application itself: its identity, its commands, its sign-ins and its Activity's instances.
import { ACCOUNTS, type Account, APPLICATION, OWNER } from "../cast.ts";
import { instanceJson } from "../discord/activities.ts";
import { commandJson, overwriteCommands } from "../discord/commands.ts";
import type { Grant } from "../discord/entities.ts";
import { discordError, statusError } from "../discord/errors.ts";
import { exchange, grantOf } from "../discord/oauth.ts";
import { APPLICATION_JSON, ownApplicationJson, timestamp, userJson } from "../discord/wire.ts";
import type { Call, Route } from "./route.ts";

function checkApplication({ params: [id] }: Call): void {
  if (id !== APPLICATION.id) throw discordError(10002);
}

function bearerGrant({ world, authorization }: Call): Grant {
  const grant = grantOf(world, /^Bearer (.+)$/.exec(authorization)?.[1] ?? "");
  if (!grant) throw statusError(401, "Unauthorized");
  return grant;
}

function identified({ user, scopes }: Grant): Account | undefined {
  if (!scopes.includes("identify")) return undefined;
  return user ? ACCOUNTS[user] : OWNER;
}

export const applicationRoutes: readonly Route[] = [
  {
    method: "GET",
    path: "/gateway/bot",
    auth: "bot",
    handle: ({ gatewayUrl, world: { sharding } }) => ({
      url: gatewayUrl,
      shards: sharding.recommended,
      session_start_limit: {
        total: 1000,
        remaining: sharding.startsLeft,
        reset_after: 86_400_000,
        max_concurrency: sharding.maxConcurrency,
      },
    }),
  },
  { method: "GET", path: "/applications/@me", auth: "bot", handle: ({ world }) => ownApplicationJson(world) },
  {
    method: "GET",
    path: "/applications/:application/commands",
    auth: "bot",
    handle(call): object {
      checkApplication(call);
      const withLocalizations = call.query.get("with_localizations") === "true";
      return call.world.commands.map((command) => commandJson(command, withLocalizations));
    },
  },
  {
    method: "PUT",
    path: "/applications/:application/commands",
    auth: "bot",
    handle(call): object {
      checkApplication(call);
      overwriteCommands(call.world, call.body);
      return call.world.commands.map((command) => commandJson(command, true));
    },
  },
  {
    method: "GET",
    path: "/applications/:application/activity-instances/:instance",
    auth: "bot",
    handle(call): object {
      checkApplication(call);
      const instance = instanceJson(call.world, call.params[1] ?? "");
      if (!instance) throw statusError(404, "Not Found");
      return instance;
    },
  },
  {
    method: "POST",
    path: "/oauth2/token",
    auth: "own",
    handle: ({ world, body, authorization }) =>
      exchange(world, body instanceof URLSearchParams ? body : null, authorization),
  },
  {
    method: "GET",
    path: "/oauth2/@me",
    auth: "own",
    handle(call): object {
      const grant = bearerGrant(call);
      const account = identified(grant);
      return {
        application: APPLICATION_JSON,
        scopes: grant.scopes,
        expires: timestamp(grant.expiresAt),
        ...(account && { user: userJson(account) }),
      };
    },
  },
  {
    method: "GET",
    path: "/users/@me",
    auth: "own",
    handle(call): object {
      const isBot = call.authorization === `Bot ${APPLICATION.botToken}`;
      const account = isBot ? ACCOUNTS.bot : identified(bearerGrant(call));
      if (!account) throw statusError(401, "Unauthorized");
      return { ...userJson(account), mfa_enabled: false, locale: "en-US" };
    },
  },
];
