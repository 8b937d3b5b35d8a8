// From a sound map as it was written to the one form that the game reads.
import { normalHeading } from "moulin/game";
import { type ActorType, type ArcadeMap, type Condition, MAP_VERSION, type Rule } from "../map.ts";
import { UNTITLED } from "../maps/titles.ts";
import { inkOn } from "./colors.ts";
import type { WrittenMap } from "./schema.ts";

function settleActor({ name, components = {}, spawn, behaviors }: WrittenMap["actors"][number]): ActorType {
  const { size = 1, heading = 0, collision_field = size, sprite } = components;
  const {
    type = "multiple",
    positions = [],
    max_num = positions.length,
    screen_update_count,
    when,
    colors,
  } = spawn;
  return {
    name,
    components: { size, heading: normalHeading(heading), collision_field, ...(sprite && { sprite }) },
    spawn: {
      type,
      max_num: type === "unique" ? 1 : max_num,
      ...(screen_update_count && { screen_update_count }),
      ...(when && { when }),
      positions,
      colors,
    },
    behaviors: { inputs: behaviors.inputs ?? [], updates: behaviors.updates ?? [] },
  };
}

function settleCondition(written: Condition | "equal" | undefined): Condition | undefined {
  return written === "equal" ? "equals" : written;
}

function settleRule(rule: WrittenMap["rules"][number]): Rule {
  const consequences = rule.consequences.map((each) =>
    each.name === "set_heading" ? { ...each, heading: normalHeading(each.heading) } : each,
  );
  if (rule.trigger !== "position") return { ...rule, consequences };
  const { trigger, actor = "", actor1 = actor, x_pos, x_cond, y_pos, y_cond } = rule;
  return {
    trigger,
    actor1,
    ...(x_pos !== undefined && { x_pos, x_cond: settleCondition(x_cond) }),
    ...(y_pos !== undefined && { y_pos, y_cond: settleCondition(y_cond) }),
    consequences,
  };
}

export function normalise(written: WrittenMap): ArcadeMap {
  const { name, goal, screen, scoreboard = {}, lives, time_limit, actors, rules } = written;
  const { position = "top", size = 18, font = "Courier", color = inkOn(screen.color) } = scoreboard;
  return {
    version: MAP_VERSION,
    name: name || UNTITLED,
    ...(goal && { goal }),
    screen,
    scoreboard: { position, size, font, color },
    ...(lives && { lives }),
    ...(time_limit && { time_limit }),
    actors: actors.map(settleActor),
    rules: rules.map(settleRule),
  };
}
