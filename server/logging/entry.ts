/** One line of the log. */
export interface Entry {
  readonly level: string;
  readonly time: number;
  readonly msg: string;
  readonly err?: { readonly message: string; readonly code?: unknown; readonly stack?: string };
  readonly [detail: string]: unknown;
}
