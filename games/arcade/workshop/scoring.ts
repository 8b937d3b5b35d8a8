// What a map's rules will do to the score, so that the forms can say so before a test does.
import type { ArcadeMap, Consequence, Rule } from "../rules/map.ts";
import { startingCount } from "../rules/spawning.ts";

export const does = ({ consequences }: Rule, ...names: Consequence["name"][]): boolean =>
  consequences.some(({ name }) => names.includes(name));

export function canBeWon({ rules, time_limit }: ArcadeMap): boolean {
  return time_limit?.outcome === "won" || rules.some((rule) => does(rule, "game_won"));
}

/** A touch lasts several frames, and scores on each unless something ends it. */
export function scoresRepeatedly(rule: Rule): boolean {
  const isEnded = rule.consequences.some(({ name }) => !["point", "sound", "lose_life"].includes(name));
  return rule.trigger === "collision" && does(rule, "point") && !isEnded;
}

/** At most, where each point uses up an actor that does not come back. Otherwise infinite. */
export function mostPoints({ actors, rules }: ArcadeMap): number {
  const worth = (rule: Rule): number => {
    const points = rule.consequences.filter(({ name }) => name === "point").length;
    if (points === 0) return 0;
    const taken = rule.trigger === "collision" && does(rule, "remove_actor") ? rule.actor2 : null;
    const spawn = actors.find(({ name }) => name === taken)?.spawn;
    return points * (spawn?.when === "start" ? startingCount(spawn) : Number.POSITIVE_INFINITY);
  };
  return rules.reduce((sum, rule) => sum + worth(rule), 0);
}
