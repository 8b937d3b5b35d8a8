// What a setting's text may be, and the value that it stands for.

import { homedir } from "node:os";
import { resolve } from "node:path";
import { type ZodType, z } from "zod";
import { isLoopback } from "../../shared/loopback.ts";
import { StartupError } from "../startup-error.ts";

export interface Kind<Value> {
  readonly schema: ZodType<Value>;
  /** Follows "must". */
  readonly rule: string;
  /** A wrong value is never quoted, since it may hold a secret. */
  readonly isPrivate?: true;
  /** Says what is wrong with a value, where to quote the whole of it would not. */
  readonly causeOf?: (text: string) => string;
}

/** A password in an address, or a token, on the wrong line. */
const MAY_BE_SECRET = /@|password=|[\w-]{24}/i;

/** Null if it may be a secret. */
export const quoted = (text: string): string | null =>
  MAY_BE_SECRET.test(text) ? null : JSON.stringify(text);

export function readAs<Value>(
  name: string,
  { schema, rule, isPrivate, causeOf }: Kind<Value>,
  text: string,
): Value {
  const parsed = schema.safeParse(text);
  if (parsed.success) return parsed.data;
  if (causeOf) throw new StartupError(`${name} must ${rule}. ${causeOf(text)}.`);
  const shown = isPrivate ? null : quoted(text);
  throw new StartupError(`${name} must ${rule}${shown === null ? "" : `, not ${shown}`}.`);
}

export function wholeNumber(min: number, max: number): Kind<number> {
  const schema = z.string().regex(/^\d+$/).transform(Number).pipe(z.int().min(min).max(max));
  return { schema, rule: `be a whole number from ${min} to ${max}` };
}

export const TEXT: Kind<string> = { schema: z.string(), rule: "be text" };
export const SWITCH: Kind<boolean> = { schema: z.stringbool(), rule: "be true or false" };

/** No shell has expanded the `~` of a path in a file. */
const withHome = (path: string): string => path.replace(/^~(?=$|[/\\])/, homedir);

/** A name that is given twice counts once. */
export const PATHS: Kind<string[]> = {
  schema: z
    .string()
    .transform((list) => [...new Set(list.split(",").flatMap((name) => withHome(name.trim()) || []))]),
  rule: "be names separated by commas",
};

export const FOLDER: Kind<string> = {
  schema: z
    .string()
    .refine((path) => !/^\w{2,}:\/\//.test(path))
    .transform((path) => resolve(withHome(path))),
  rule: "be a folder (a database's address goes in DATABASE_URL)",
};

export const HOST_NAME: Kind<string> = {
  schema: z
    .string()
    .transform((host) => host.replace(/^\[(.*)\]$/, "$1"))
    .pipe(z.string().regex(/^([\w.-]+|[\da-f]*:[\da-f]*:[\w:.%-]*)$/i)),
  rule: "be an address of this machine with no port, such as 127.0.0.1 or 0.0.0.0",
};

export const ADDRESS: Kind<string> = {
  schema: z.url({ protocol: /^https?$/ }).transform((url) => url.replace(/\/+$/, "")),
  rule: "be an address that starts with http:// or https://",
};

export function origin(example: string): Kind<string> {
  return {
    schema: ADDRESS.schema
      .refine((url) => /^\w+:\/\/[^/?#@]+$/.test(url))
      .transform((url) => new URL(url).origin),
    rule: `be an address with no path, such as ${example}`,
  };
}

/** A dev server hands out source files, so only one on this machine will do. */
export const FOLDER_OR_DEV_SERVER: Kind<string> = {
  schema: z.union([
    FOLDER.schema,
    origin("").schema.refine((url) => URL.canParse(url) && isLoopback(new URL(url).hostname)),
  ]),
  rule: "be a folder, or the address of a dev server on this machine, such as http://localhost:5173",
};

export function secret(pattern: RegExp, rule: string): Kind<string> {
  return { schema: z.string().regex(pattern), rule, isPrivate: true };
}

/** Drops what people copy along with a value. */
export function without(extra: RegExp, kind: Kind<string>): Kind<string> {
  return { ...kind, schema: z.preprocess((text: string) => text.replace(extra, ""), kind.schema) };
}
