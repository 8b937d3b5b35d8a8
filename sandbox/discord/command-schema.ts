// What Discord accepts as an application command.
import { z } from "zod";
import { USER_KEYS, type UserKey } from "../cast.ts";
import { ATTACHMENT } from "../upload.ts";

export const SLASH = 1;

export const ENTRY_POINT = 4;

export const USER = 6;

/** A user option is typed as a name, such as `@Ada`. */
export function userNamed(typed: string): UserKey | undefined {
  return USER_KEYS.find((key) => key === typed.replace(/^@/, "").toLowerCase());
}

export const OPTION_TYPES = {
  3: z.string(),
  4: z.int(),
  5: z.boolean(),
  [USER]: z.string().refine((typed) => userNamed(typed) !== undefined),
  [ATTACHMENT]: z.object({ name: z.string() }),
} as const;

const name = z
  .string()
  .regex(/^[-_\p{L}\p{N}]{1,32}$/u)
  .refine((text) => text === text.toLowerCase(), "Names are lower case.");

const description = z.string().min(1).max(100);

const localized = {
  name_localizations: z.record(z.string(), name).nullish(),
  description_localizations: z.record(z.string(), description).nullish(),
};

export const choice = z.object({
  name: description,
  name_localizations: z.record(z.string(), description).nullish(),
  value: z.union([z.string().max(100), z.int()]),
});

const option = z
  .object({
    type: z.literal(
      [3, 4, 5, USER, ATTACHMENT],
      "The sandbox knows only string, integer, boolean, user and attachment options.",
    ),
    name,
    description,
    ...localized,
    required: z.boolean().optional(),
    choices: z.array(choice).max(25).optional(),
    autocomplete: z.boolean().optional(),
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
  })
  .refine(({ type, choices }) => type !== ATTACHMENT || !choices, "An attachment option has no choices.")
  .refine(({ type, autocomplete }) => !autocomplete || type === 3, "The sandbox autocompletes only strings.")
  .refine(
    ({ autocomplete, choices }) => !autocomplete || !choices?.length,
    "Autocomplete cannot be combined with choices.",
  );

const shared = {
  ...localized,
  default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  contexts: z
    .array(z.literal([0, 1, 2]))
    .min(1)
    .nullish(),
  integration_types: z
    .array(z.literal([0, 1]))
    .min(1)
    .nullish(),
};

export const definition = z.union([
  z.object({
    ...shared,
    type: z.literal(SLASH).default(SLASH),
    name,
    description,
    options: z
      .array(option)
      .max(25)
      .refine(
        (options) => options.every((each, at) => !each.required || at === 0 || options[at - 1]?.required),
        "Required options must be placed before non-required options.",
      )
      .optional(),
  }),
  z.object({
    ...shared,
    type: z.literal(ENTRY_POINT),
    name: z.string().min(1).max(32),
    description: z.string().max(100).default(""),
    handler: z.literal([1, 2]),
    options: z.array(option).max(0).optional(),
  }),
]);

export type Command = z.output<typeof definition> & { readonly id: string };

export type CommandOption = z.output<typeof option>;

export type Choice = z.output<typeof choice>;
