// A map as it may be written, in either dialect. What depends on another key is in relations.ts.
import * as z from "zod/mini";
import { CONDITIONS, MAP_VERSION, MOVES, SOUNDS, SPRITES } from "../map.ts";
import { LIMITS } from "./limits.ts";
import { color, inputKey, number, orBlank, text, whole, word } from "./values.ts";

const { optional, object, literal } = z;

function list<T extends z.ZodMiniType>(item: T, least: 0 | 1, most: number): z.ZodMiniArray<T> {
  return z.array(item).check(z.minLength(least), z.maxLength(most));
}

const amount = number(-LIMITS.magnitude, LIMITS.magnitude);
const side = whole(LIMITS.smallestScreen, LIMITS.largestScreen);
const actorName = text(LIMITS.nameLength);
const ignored = optional(z.unknown());

const move = { action: z.enum(MOVES), param: amount };
const shoot = { action: literal("shoot"), param: whole(0, LIMITS.magnitude), actor: actorName };
const update = z.discriminatedUnion("action", [object(move), object(shoot)]);
const input = z.discriminatedUnion("action", [
  object({ key: inputKey, ...move }),
  object({ key: inputKey, ...shoot }),
]);

const actor = object({
  name: actorName,
  components: optional(
    object({
      size: optional(number(0.05, LIMITS.size)),
      speed: ignored,
      heading: optional(amount),
      collision_field: optional(number(0, LIMITS.size)),
      sprite: optional(word(SPRITES)),
    }),
  ),
  spawn: object({
    type: optional(word(["unique", "multiple"])),
    max_num: optional(whole(1, LIMITS.instances)),
    screen_update_count: optional(whole(1, LIMITS.magnitude)),
    when: optional(word(["start", "shot"])),
    positions: optional(list(object({ x: amount, y: amount }), 0, LIMITS.positions)),
    colors: list(color, 1, LIMITS.colors),
  }),
  behaviors: object({
    inputs: optional(list(input, 0, LIMITS.inputs)),
    updates: optional(list(update, 0, LIMITS.updates)),
  }),
});

const consequences = list(
  z.discriminatedUnion("name", [
    object({
      name: z.enum(["point", "remove_actor", "bounce_x", "bounce_y", "game_won", "game_over"]),
    }),
    object({ name: literal("move_to"), x: amount, y: amount }),
    object({ name: literal("set_heading"), heading: amount }),
    object({ name: z.enum(["remove_self", "lose_life"]) }),
    object({ name: literal("sound"), sound: word(SOUNDS) }),
  ]),
  1,
  LIMITS.consequences,
);

const line = optional(orBlank(amount));
const condition = optional(orBlank(word([...CONDITIONS, "equal"])));

const rule = z.discriminatedUnion("trigger", [
  object({ trigger: literal("collision"), actor1: actorName, actor2: actorName, consequences }),
  object({
    trigger: literal("position"),
    actor1: optional(actorName),
    actor: optional(actorName),
    x_pos: line,
    x_cond: condition,
    y_pos: line,
    y_cond: condition,
    consequences,
  }),
  object({ trigger: literal("score"), win_score: amount, consequences }),
]);

export const writtenMap = object({
  $schema: ignored,
  version: optional(whole(1, MAP_VERSION)),
  name: optional(text(LIMITS.nameLength, 0)),
  goal: optional(text(LIMITS.goalLength, 0)),
  game_name: ignored,
  screen: object({ width: side, height: side, color }),
  scoreboard: optional(
    object({
      position: optional(word(["top", "bottom"])),
      size: optional(number(1, LIMITS.fontSize)),
      font: optional(text(LIMITS.nameLength, 0)),
      color: optional(color),
    }),
  ),
  lives: optional(whole(1, LIMITS.lives)),
  time_limit: optional(object({ seconds: number(1, LIMITS.seconds), outcome: word(["won", "lost"]) })),
  actors: list(actor, 1, LIMITS.actorTypes),
  rules: list(rule, 0, LIMITS.rules),
});

export type WrittenMap = z.output<typeof writtenMap>;
