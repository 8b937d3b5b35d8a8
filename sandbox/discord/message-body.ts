// What a classic message may hold, with Discord's size limits.
import { z } from "zod";

const LINK_STYLE = 5;
const EMBED_TOTAL = 6000;
/** Discord refuses a host name with no dot, such as one from a home network. */
const LINK_HOST = /\.|^localhost$|^-?$/;
const UNICODE_EMOJI = /^(\p{Extended_Pictographic}|\p{Regional_Indicator}|[#*\d]\uFE0F?\u20E3)/u;

export const snowflake = z.string().regex(/^\d{1,20}$/);
const customId = z.string().min(1).max(100);
const picture = z.object({ url: z.url().max(2048) });

const embed = z.object({
  title: z.string().max(256).optional(),
  description: z.string().max(4096).optional(),
  url: z
    .url({ protocol: /^https?$/ })
    .max(2048)
    .optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  timestamp: z.iso.datetime({ offset: true }).optional(),
  author: z.object({ name: z.string().min(1).max(256), icon_url: z.url().optional() }).optional(),
  footer: z.object({ text: z.string().min(1).max(2048), icon_url: z.url().optional() }).optional(),
  image: picture.optional(),
  thumbnail: picture.optional(),
  fields: z
    .array(
      z.object({
        name: z.string().min(1).max(256),
        value: z.string().min(1).max(1024),
        inline: z.boolean().default(false),
      }),
    )
    .max(25)
    .optional(),
});

const emoji = z
  .object({ id: snowflake.optional(), name: z.string().max(32), animated: z.boolean().optional() })
  .refine(({ id, name }) => id !== undefined || UNICODE_EMOJI.test(name), "Invalid emoji.");

const button = z
  .object({
    type: z.literal(2),
    style: z.int().min(1).max(LINK_STYLE),
    label: z.string().max(80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: z
      .url({ protocol: /^(https?|discord)$/, hostname: LINK_HOST, error: "Not a well formed URL." })
      .max(512)
      .optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ label, emoji }) => label || emoji, "A button needs a label or an emoji.")
  .refine(
    ({ style, url, custom_id }) => (style === LINK_STYLE ? url && !custom_id : custom_id && !url),
    "A link button has a url, any other has a custom_id, and none has both.",
  );

const selectFields = {
  custom_id: customId,
  placeholder: z.string().max(150).optional(),
  min_values: z.int().min(0).max(25).default(1),
  max_values: z.int().min(1).max(25).default(1),
  disabled: z.boolean().optional(),
};

const optionText = z.string().min(1).max(100);
const option = z.object({
  label: optionText,
  value: optionText,
  description: optionText.optional(),
  default: z.boolean().optional(),
});

const defaultRole = z.object({ id: snowflake, type: z.literal("role") });
const defaultChannel = z.object({ id: snowflake, type: z.literal("channel") });

const select = z
  .discriminatedUnion("type", [
    z
      .object({ ...selectFields, type: z.literal(3), options: z.array(option).min(1).max(25) })
      .refine(({ options, max_values }) => max_values <= options.length, "max_values exceeds the options.")
      .refine(
        ({ options }) => new Set(options.map(({ value }) => value)).size === options.length,
        "The specified option value is already used.",
      ),
    z.object({ ...selectFields, type: z.literal(5) }),
    z.object({ ...selectFields, type: z.literal(6), default_values: z.array(defaultRole).optional() }),
    z.object({
      ...selectFields,
      type: z.literal(8),
      channel_types: z.array(z.int()).optional(),
      default_values: z.array(defaultChannel).optional(),
    }),
  ])
  .refine(({ min_values, max_values }) => min_values <= max_values, "min_values exceeds max_values.")
  .refine(
    (menu) => !("default_values" in menu) || (menu.default_values?.length ?? 0) <= menu.max_values,
    "There are more default values than max_values.",
  );

const row = z
  .object({
    type: z.literal(1, "The sandbox knows only action rows."),
    components: z
      .array(z.discriminatedUnion("type", [button, select], "The sandbox knows only types 2, 3, 5, 6 and 8."))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === 2),
    "A select takes a whole row.",
  );

const allowedMentions = z
  .object({
    parse: z.array(z.enum(["users", "roles", "everyone"])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
  })
  .refine(
    ({ parse, roles }) => !(parse?.includes("roles") && roles?.length),
    'parse:["roles"] and roles: [ids...] are mutually exclusive.',
  )
  .refine(
    ({ parse, users }) => !(parse?.includes("users") && users?.length),
    'parse:["users"] and users: [ids...] are mutually exclusive.',
  );

const attachment = z.object({
  id: z.union([snowflake, z.int().min(0).transform(String)]),
  filename: z.string().min(1).max(1024).nullish(),
  description: z.string().max(1024).nullish(),
});

export type Embed = z.output<typeof embed>;
export type Button = z.output<typeof button>;
export type Select = z.output<typeof select>;
export type Row = z.output<typeof row>;

function textLength({ title, description, author, footer, fields = [] }: Embed): number {
  const fieldTexts = fields.flatMap(({ name, value }) => [name, value]);
  return [title, description, author?.name, footer?.text, ...fieldTexts].join("").length;
}

function hasUniqueIds(rows: readonly Row[]): boolean {
  const ids = rows.flatMap(({ components }) => components.flatMap(({ custom_id }) => custom_id ?? []));
  return new Set(ids).size === ids.length;
}

export const messageBody = z.object({
  content: z.string().max(2000).nullish(),
  embeds: z
    .array(embed)
    .max(10)
    .refine(
      (embeds) => embeds.reduce((sum, each) => sum + textLength(each), 0) <= EMBED_TOTAL,
      `Embed size exceeds maximum size of ${EMBED_TOTAL}.`,
    )
    .nullish(),
  components: z.array(row).max(5).refine(hasUniqueIds, "Component custom id cannot be duplicated.").nullish(),
  allowed_mentions: allowedMentions.nullish(),
  attachments: z.array(attachment).nullish(),
  flags: z.int().min(0).nullish(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});

export type MessageBody = z.output<typeof messageBody>;
