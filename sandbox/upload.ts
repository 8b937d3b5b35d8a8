export const ATTACHMENT = 11;
export const ATTACHMENT_SIZE_LIMIT = 10 * 1024 * 1024;

/** A file from a person's computer, as the value of an attachment option. */
export interface Upload {
  readonly name: string;
  readonly content: string | Uint8Array;
}
