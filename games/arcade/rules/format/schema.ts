// A map as it may be written, in either dialect. What depends on another key is in relations.ts.
import * as z from "zod/mini";
import { CONDITIONS, MAP_VERSION, MOVES, SOUNDS, SPRITES } from "../map.ts";
import { LIMITS } from "./limits.ts";
import { color, inputKey, number, orBlank, text, whole, word } from "./values.ts";

export const longestLists = z.registry<{ most: number }>();

function list<T extends z.ZodMiniType>(item: T, least: 0 | 1, most: number): z.ZodMiniArray<T> {
  const schema = z.array(item).check(z.minLength(least), z.maxLength(most));
  longestLists.add(schema, { most });
  return schema;
}

const amount = number(-LIMITS.magnitude, LIMITS.magnitude);
const side = whole(LIMITS.smallestScreen, LIMITS.largestScreen);
const actorName = text(LIMITS.nameLength);
const ignored = z.optional(z.unknown());

const move = { action: z.enum(MOVES), param: amount };
const shoot = { action: z.literal("shoot"), param: whole(0, LIMITS.magnitude), actor: actorName };
const update = z.discriminatedUnion("action", [z.object(move), z.object(shoot)]);
const input = z.discriminatedUnion("action", [
  z.object({ key: inputKey, ...move }),
  z.object({ key: inputKey, ...shoot }),
]);

const actor = z.object({
  name: actorName,
  components: z.optional(
    z.object({
      size: z.optional(number(0.05, LIMITS.size)),
      speed: ignored,
      heading: z.optional(amount),
      collision_field: z.optional(number(0, LIMITS.size)),
      sprite: z.optional(word(SPRITES)),
    }),
  ),
  spawn: z.object({
    type: z.optional(word(["unique", "multiple"])),
    max_num: z.optional(whole(1, LIMITS.instances)),
    screen_update_count: z.optional(whole(1, LIMITS.magnitude)),
    when: z.optional(word(["start", "shot"])),
    positions: z.optional(list(z.object({ x: amount, y: amount }), 0, LIMITS.positions)),
    colors: list(color, 1, LIMITS.colors),
  }),
  behaviors: z.object({
    inputs: z.optional(list(input, 0, LIMITS.inputs)),
    updates: z.optional(list(update, 0, LIMITS.updates)),
  }),
});

const consequences = list(
  z.discriminatedUnion("name", [
    z.object({
      name: z.enum(["point", "remove_actor", "bounce_x", "bounce_y", "game_won", "game_over"]),
    }),
    z.object({ name: z.literal("move_to"), x: amount, y: amount }),
    z.object({ name: z.literal("set_heading"), heading: amount }),
    z.object({ name: z.enum(["remove_self", "lose_life"]) }),
    z.object({ name: z.literal("sound"), sound: word(SOUNDS) }),
  ]),
  1,
  LIMITS.consequences,
);

const line = z.optional(orBlank(amount));
const condition = z.optional(orBlank(word([...CONDITIONS, "equal"])));

const rule = z.discriminatedUnion("trigger", [
  z.object({ trigger: z.literal("collision"), actor1: actorName, actor2: actorName, consequences }),
  z.object({
    trigger: z.literal("position"),
    actor1: z.optional(actorName),
    actor: z.optional(actorName),
    x_pos: line,
    x_cond: condition,
    y_pos: line,
    y_cond: condition,
    consequences,
  }),
  z.object({ trigger: z.literal("score"), win_score: amount, consequences }),
]);

export const writtenMap = z.object({
  $schema: ignored,
  version: z.optional(whole(1, MAP_VERSION)),
  name: z.optional(text(LIMITS.nameLength, 0)),
  goal: z.optional(text(LIMITS.goalLength, 0)),
  game_name: ignored,
  screen: z.object({ width: side, height: side, color }),
  scoreboard: z.optional(
    z.object({
      position: z.optional(word(["top", "bottom"])),
      size: z.optional(number(1, LIMITS.fontSize)),
      font: z.optional(text(LIMITS.nameLength, 0)),
      color: z.optional(color),
    }),
  ),
  lives: z.optional(whole(1, LIMITS.lives)),
  time_limit: z.optional(z.object({ seconds: number(1, LIMITS.seconds), outcome: word(["won", "lost"]) })),
  actors: list(actor, 1, LIMITS.actorTypes),
  rules: list(rule, 0, LIMITS.rules),
});

export type WrittenMap = z.output<typeof writtenMap>;
