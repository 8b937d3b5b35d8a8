export type RefusalCode =
  | "missing-permission"
  | "unknown-command"
  | "bad-option"
  | "file-too-large"
  | "file-empty"
  | "file-unreadable"
  | "unknown-message"
  | "unknown-component"
  | "unknown-event"
  | "invite-expired"
  | "bad-link"
  | "no-activity"
  | "no-activities-here"
  | "no-access"
  | "not-in-guild"
  | "not-in-voice"
  | "consent-refused"
  | "scope-refused"
  | "bad-token";

/** Something that Discord's own client would not let a person do. The application never hears of it. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly detail: string;

  constructor(code: RefusalCode, detail = "") {
    super(detail ? `${code}: ${detail}` : code);
    this.code = code;
    this.detail = detail;
  }
}
