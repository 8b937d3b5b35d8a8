import { Notice } from "moulin/game/ui";
import type { JSX } from "preact";
import { LIMITS } from "../rules/format/limits.ts";
import type { ArcadeMap, Condition, Consequence, Rule } from "../rules/map.ts";
import { workshopText } from "../text/workshop.ts";
import { newConsequence } from "./defaults.ts";
import { isWithin } from "./draft.ts";
import { actorNames, addConsequence, addRule, castOf, FITTING, withTrigger } from "./edits.ts";
import { Choice, type Editing, NamedChoice, NumberField, Sentence } from "./fields.tsx";
import { RANGES } from "./ranges.ts";
import { RemarksOn, Rows } from "./rows.tsx";
import { does, mostPoints, scoresRepeatedly } from "./scoring.ts";
import { PointFields } from "./spawn-form.tsx";

const text = workshopText.rule;
const { labels } = text;

type PositionRule = Extract<Rule, { trigger: "position" }>;

function AxisPhrase({
  value: rule,
  onChange,
  axis,
}: Editing<PositionRule> & { readonly axis: "x" | "y" }): JSX.Element {
  const [condition, position] = [rule[`${axis}_cond`], rule[`${axis}_pos`]];
  const set = (nextCondition?: Condition, nextPosition?: number): void =>
    onChange({ ...rule, [`${axis}_cond`]: nextCondition, [`${axis}_pos`]: nextPosition });
  const limits = ["greater", "lesser", "equals"] as const;
  // One axis must be left.
  const among: readonly (Condition | "any")[] = rule[axis === "x" ? "y_cond" : "x_cond"]
    ? [...limits, "any"]
    : limits;
  return (
    <Sentence
      words={text.axis}
      condition={
        <Choice
          label={labels.condition[axis]}
          among={among}
          names={text.conditions[axis]}
          value={condition ?? "any"}
          onChange={(next) => (next === "any" ? set() : set(next, position ?? 0))}
        />
      }
      position={
        position !== undefined && (
          <NumberField
            label={labels.position[axis]}
            range={RANGES.distance}
            value={position}
            onChange={(next) => set(condition, next)}
          />
        )
      }
    />
  );
}

function TriggerSentence({
  value: rule,
  onChange,
  map,
}: Editing<Rule> & { readonly map: ArcadeMap }): JSX.Element {
  const words = text.sentences[rule.trigger];
  const trigger = (
    <NamedChoice
      label={labels.trigger}
      names={text.triggers}
      value={rule.trigger}
      onChange={(kind) => onChange(withTrigger(map, rule, kind))}
    />
  );
  if (rule.trigger === "score") {
    const score = (
      <NumberField
        label={labels.score}
        range={RANGES.score}
        value={rule.win_score}
        onChange={(win_score) => onChange({ ...rule, win_score })}
      />
    );
    return <Sentence words={words} trigger={trigger} score={score} />;
  }
  const names = actorNames(map);
  return (
    <Sentence
      words={words}
      trigger={trigger}
      first={
        <Choice
          label={labels.first}
          among={names}
          value={rule.actor1}
          onChange={(actor1) => onChange({ ...rule, actor1 })}
        />
      }
      second={
        rule.trigger === "collision" && (
          <Choice
            label={labels.second}
            among={names}
            value={rule.actor2}
            onChange={(actor2) => onChange({ ...rule, actor2 })}
          />
        )
      }
      x={rule.trigger === "position" && <AxisPhrase axis="x" value={rule} onChange={onChange} />}
      y={rule.trigger === "position" && <AxisPhrase axis="y" value={rule} onChange={onChange} />}
    />
  );
}

function ConsequencePhrase({
  value,
  onChange,
  rule,
}: Editing<Consequence> & { readonly rule: Rule }): JSX.Element {
  const [first = "", second = ""] = castOf(rule);
  return (
    <Sentence
      words={text.details[value.name] ?? text.plain}
      effect={
        <Choice
          label={labels.effect}
          among={FITTING[rule.trigger]}
          names={text.effects(first, second)}
          value={value.name}
          onChange={(name) => onChange(newConsequence(name))}
        />
      }
      point={
        value.name === "move_to" && (
          <PointFields value={value} onChange={(point) => onChange({ ...value, ...point })} />
        )
      }
      heading={
        value.name === "set_heading" && (
          <NumberField
            label={workshopText.actor.labels.heading}
            range={RANGES.heading}
            value={value.heading}
            onChange={(heading) => onChange({ ...value, heading })}
          />
        )
      }
      sound={
        value.name === "sound" && (
          <NamedChoice
            label={labels.sound}
            names={text.sounds}
            value={value.sound}
            onChange={(sound) => onChange({ ...value, sound })}
          />
        )
      }
    />
  );
}

/** For a rule that is allowed, but is unlikely to do what its maker means. */
function cautionOn(rule: Rule, map: ArcadeMap): string | null {
  if (rule.trigger === "collision" && scoresRepeatedly(rule)) {
    const isEndedElsewhere = map.rules.some(
      (other) =>
        castOf(other).join() === castOf(rule).join() && does(other, "remove_actor", "remove_self", "move_to"),
    );
    return isEndedElsewhere ? null : text.repeats(text.effects(rule.actor1, rule.actor2).remove_actor);
  }
  const most = mostPoints(map);
  return rule.trigger === "score" && rule.win_score > most ? text.outOfReach(most) : null;
}

export function RulesForm({ value: map, onChange }: Editing<ArcadeMap>): JSX.Element {
  return (
    <>
      {map.rules.length === 0 && <small>{text.none}</small>}
      <Rows
        look="cards"
        words={text.rules}
        max={LIMITS.rules}
        value={map.rules}
        onChange={(rules) => onChange({ ...map, rules })}
        onAdd={() => onChange(addRule(map))}
      >
        {({ value: rule, onChange: set }, index) => (
          <>
            <TriggerSentence map={map} value={rule} onChange={set} />
            <Rows
              words={text.consequences}
              min={1}
              max={LIMITS.consequences}
              value={rule.consequences}
              onChange={(consequences) => set({ ...rule, consequences })}
              onAdd={() => set(addConsequence(rule))}
            >
              {(row) => <ConsequencePhrase rule={rule} {...row} />}
            </Rows>
            <Notice text={cautionOn(rule, map)} />
            <RemarksOn where={(path) => isWithin(path, `rules[${index}]`)} />
          </>
        )}
      </Rows>
      {map.rules.length > 0 && <small>{text.order}</small>}
    </>
  );
}
