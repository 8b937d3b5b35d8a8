import { APPLICATION, type UserKey } from "../cast.ts";
import { Refusal } from "../refusal.ts";
import type { Grant } from "./entities.ts";
import { HttpError } from "./errors.ts";
import { SCOPES } from "./wire.ts";
import { randomToken, type World } from "./world.ts";

const CODE_LIFE_MS = 10 * 60_000;
const TOKEN_LIFE_MS = 7 * 24 * 3_600_000;

export function authorize(world: World, user: UserKey, scopes: readonly string[]): string {
  const refused = scopes.find(
    (scope) => !SCOPES.includes(scope) || (world.faults.refuseRpcScopes && scope.startsWith("rpc.")),
  );
  if (refused !== undefined || scopes.length === 0) throw new Refusal("scope-refused", refused);
  if (world.faults.refuseConsent) throw new Refusal("consent-refused");
  world.consents.set(user, scopes);
  const code = randomToken();
  world.codes.set(code, { user, scopes, expiresAt: world.clock.now() + CODE_LIFE_MS });
  return code;
}

export function grantOf(world: World, accessToken: string): Grant | undefined {
  const grant = world.accessTokens.get(accessToken);
  return grant && world.clock.now() < grant.expiresAt ? grant : undefined;
}

function oauthError(status: number, error: string, description?: string): HttpError {
  return new HttpError(status, { error, ...(description && { error_description: description }) });
}

function checkClient(world: World, form: URLSearchParams, authorization: string): void {
  const [id, secret] = authorization.startsWith("Basic ")
    ? Buffer.from(authorization.slice("Basic ".length), "base64").toString().split(":")
    : [form.get("client_id"), form.get("client_secret")];
  if (id !== APPLICATION.id || secret !== APPLICATION.secret || world.faults.wrongSecret) {
    throw oauthError(401, "invalid_client");
  }
}

function redeemCode(world: World, code: string): Grant {
  if (world.faults.missingRedirect) {
    throw oauthError(400, "invalid_request", 'Missing "redirect_uri" in request.');
  }
  const grant = world.codes.get(code);
  world.codes.delete(code);
  if (grant && world.clock.now() < grant.expiresAt) return grant;
  throw oauthError(400, "invalid_grant", 'Invalid "code" in request.');
}

function issueToken(world: World, { user, scopes }: Omit<Grant, "expiresAt">): object {
  const accessToken = randomToken();
  world.accessTokens.set(accessToken, { user, scopes, expiresAt: world.clock.now() + TOKEN_LIFE_MS });
  return {
    token_type: "Bearer",
    access_token: accessToken,
    expires_in: TOKEN_LIFE_MS / 1000,
    scope: scopes.join(" "),
    ...(user && { refresh_token: randomToken() }),
  };
}

/** `form` is null when the body was not form-encoded, which Discord reads as having no fields. */
export function exchange(world: World, form: URLSearchParams | null, authorization: string): object {
  const grantType = form?.get("grant_type");
  if (!form || (grantType !== "authorization_code" && grantType !== "client_credentials")) {
    throw oauthError(400, "unsupported_grant_type");
  }
  checkClient(world, form, authorization);
  if (grantType === "authorization_code") return issueToken(world, redeemCode(world, form.get("code") ?? ""));
  return issueToken(world, { user: null, scopes: (form.get("scope") ?? "identify").split(" ") });
}
