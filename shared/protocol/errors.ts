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
  | "is-moderator"
  | "match-running"
  | "too-few-players"
  | "game-turned-off"
  | "channel-not-allowed"
  | "guild-not-allowed"
  | "refused"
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
  | "token-not-found"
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
  /** With `refused`, what the game's rules gave as the reason. */
  declare readonly reason?: string;

  /** Each of Moulin's libraries has its own copy of this class, and a program may use several. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === "RelayError";
  }

  constructor(code: ErrorCode, message: string, reason?: string) {
    super(message);
    if (reason !== undefined) this.reason = reason;
    this.code = code;
  }
}
