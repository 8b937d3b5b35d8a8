import type { ComponentChildren, JSX } from "preact";
import { LIMITS } from "../rules/format/limits.ts";
import { KEYS as ALL_KEYS } from "../rules/keys.ts";
import { type Action, type ActorType, type Binding, MOVES } from "../rules/map.ts";
import { arcadeText } from "../text/view.ts";
import { workshopText } from "../text/workshop.ts";
import { newAction } from "./defaults.ts";
import { Choice, type Editing, NumberField, Sentence } from "./fields.tsx";
import { RANGES } from "./ranges.ts";
import { Group, Rows } from "./rows.tsx";

const text = workshopText.behaviour;
const { labels } = text;
/** In the order that new bindings take them. */
const KEYS = [...new Set([..."wsad", "space", "Up", "Down", "Left", "Right", ...ALL_KEYS])];
const KEY_NAMES = Object.fromEntries(
  KEYS.map((key) => [key, text.keys[key] ?? arcadeText.keys[key] ?? key.toUpperCase()]),
);
const USUAL_MOVES: Readonly<Record<string, Action["action"]>> = {
  s: "backward",
  a: "strife_left",
  d: "strife_right",
};

interface Shooting {
  /** The names of the other actors. */
  readonly shots: readonly string[];
}

function ActionPhrase({ value, onChange, shots }: Editing<Action> & Shooting): JSX.Element {
  const among: readonly Action["action"][] = shots.length > 0 ? [...MOVES, "shoot"] : MOVES;
  const isShot = value.action === "shoot";
  const isTurn = value.action === "left" || value.action === "right";
  return (
    <Sentence
      words={isShot ? text.shoot : isTurn ? text.turn : text.move}
      action={
        <Choice
          label={labels.action}
          among={among}
          names={text.actions}
          value={value.action}
          onChange={(action) => onChange(newAction(action, shots.at(-1) ?? "", value.param))}
        />
      }
      amount={
        <NumberField
          label={isShot ? labels.reload : labels.amount}
          range={isShot ? RANGES.frames : RANGES.distance}
          value={value.param}
          onChange={(param) => onChange({ ...value, param })}
        />
      }
      actor={
        isShot && (
          <Choice
            label={labels.shot}
            among={shots}
            value={value.actor}
            onChange={(actor) => onChange({ ...value, actor })}
          />
        )
      }
    />
  );
}

function newBinding(inputs: readonly Binding[]): Binding {
  const key = KEYS.find((each) => inputs.every((input) => input.key !== each)) ?? "w";
  return { key, ...newAction(USUAL_MOVES[key] ?? "forward", "") };
}

interface BehaviourProps extends Editing<ActorType["behaviors"]>, Shooting {
  readonly path: string;
  /** Shown under the keys. */
  readonly children: ComponentChildren;
}

export function BehaviourForm({ value, onChange, shots, path, children }: BehaviourProps): JSX.Element {
  const setInputs = (inputs: readonly Binding[]): void => onChange({ ...value, inputs });
  const setUpdates = (updates: readonly Action[]): void => onChange({ ...value, updates });
  return (
    <Group title={text.title} paths={[path]}>
      <Rows
        words={text.inputs}
        max={LIMITS.inputs}
        value={value.inputs}
        onChange={setInputs}
        onAdd={() => setInputs([...value.inputs, newBinding(value.inputs)])}
      >
        {({ value: binding, onChange: set }) => (
          <Sentence
            words={text.input}
            button={
              <Choice
                label={labels.key}
                among={KEYS}
                names={KEY_NAMES}
                value={binding.key}
                onChange={(key) => set({ ...binding, key })}
              />
            }
            action={
              <ActionPhrase
                shots={shots}
                value={binding}
                onChange={(action) => set({ key: binding.key, ...action })}
              />
            }
          />
        )}
      </Rows>
      {children}
      <Rows
        words={text.updates}
        max={LIMITS.updates}
        value={value.updates}
        onChange={setUpdates}
        onAdd={() => setUpdates([...value.updates, newAction("forward", "", 4)])}
      >
        {(row) => <Sentence words={text.update} action={<ActionPhrase shots={shots} {...row} />} />}
      </Rows>
    </Group>
  );
}
