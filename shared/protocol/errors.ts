export type ErrorCode =
  | "bad-request"
  | "unauthorized"
  | "signed-out"
  | "read-only"
  | "outdated"
  | "replaced"
  | "rate-limited"
  | "too-large"
  | "too-slow"
  | "server-full"
  | "server-error"
  | "disconnected"
  | "timeout"
  | "lobby-full"
  | "lobby-locked"
  | "lobby-not-found"
  | "too-many-lobbies"
  | "banned"
  | "user-not-found"
  | "invite-expired"
  | "declined"
  | "out-of-order"
  | "messages-lost"
  | "not-owner"
  | "not-member"
  | "match-running"
  | "bad-file"
  | "bad-save"
  | "save-exists"
  | "not-published"
  | "name-taken"
  | "over-quota"
  | "replay-not-found"
  | "replay-expired"
  | "replay-unfinished"
  | "guests-disabled"
  | "link-expired"
  | "consent-refused"
  | "consent-spent"
  | "instance-not-found"
  | "not-in-instance"
  | "discord-not-configured"
  | "discord-bad-secret"
  | "discord-bad-token"
  | "discord-no-redirect"
  | "discord-rate-limited"
  | "discord-silent"
  | "discord-unavailable";

/** A refusal. Programs rely on `code`; `message` is for people and may be reworded. */
export class RelayError extends Error {
  override readonly name = "RelayError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
