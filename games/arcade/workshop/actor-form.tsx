import { Button } from "moulin/game/ui";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LIMITS } from "../rules/format/limits.ts";
import type { ActorType, ArcadeMap } from "../rules/map.ts";
import { workshopText } from "../text/workshop.ts";
import { SpriteThumbnail } from "../view/thumbnail.tsx";
import { BehaviourForm } from "./behaviour-form.tsx";
import {
  actorNames,
  addActor,
  castOf,
  removeActor,
  renameActor,
  withActor,
  without,
  withSprite,
} from "./edits.ts";
import { ColourField, type Editing, NamedChoice, NumberField, Sentence, TextField } from "./fields.tsx";
import { RANGES } from "./ranges.ts";
import { Group, Rows } from "./rows.tsx";
import { SpawnForm } from "./spawn-form.tsx";
import { axesOf, type FormActor } from "./walls.ts";

const text = workshopText.actor;
const { labels } = text;

interface LooksProps extends Editing<ActorType> {
  readonly onSprite: (sprite: ActorType["components"]["sprite"]) => void;
}

function Looks({ value: actor, onChange, onSprite }: LooksProps): JSX.Element {
  const { components, spawn } = actor;
  const set = (part: Partial<typeof components>): void =>
    onChange({ ...actor, components: { ...components, ...part } });
  function resize(size: number): void {
    const reach = Math.round((100 * components.collision_field * size) / components.size) / 100;
    set({ size, collision_field: Math.max(RANGES.reach.min, Math.min(RANGES.reach.max, reach)) });
  }
  const paint = (colors: readonly string[]): void => onChange({ ...actor, spawn: { ...spawn, colors } });
  return (
    <>
      <Sentence
        words={text.look}
        sprite={
          <NamedChoice
            label={labels.sprite}
            names={text.sprites}
            value={components.sprite ?? "square"}
            onChange={(sprite) => onSprite(sprite === "square" ? undefined : sprite)}
          />
        }
        size={
          <NumberField label={labels.size} range={RANGES.size} value={components.size} onChange={resize} />
        }
      />
      <Rows
        look="inline"
        words={text.colours}
        min={1}
        max={LIMITS.colors}
        value={spawn.colors}
        onChange={paint}
        onAdd={() => paint([...spawn.colors, ...spawn.colors.slice(-1)])}
      >
        {(row) => <ColourField label={labels.colour} {...row} />}
      </Rows>
      <Sentence
        words={text.heading}
        heading={
          <NumberField
            label={labels.heading}
            range={RANGES.heading}
            value={components.heading}
            onChange={(heading) => set({ heading })}
          />
        }
      />
      <Sentence
        words={text.reach}
        reach={
          <NumberField
            label={labels.reach}
            range={RANGES.reach}
            value={components.collision_field}
            onChange={(collision_field) => set({ collision_field })}
          />
        }
      />
      <small>{text.units}</small>
    </>
  );
}

function ActorForm({
  value: map,
  onChange,
  actor,
  index,
}: Editing<ArcadeMap> & { readonly actor: FormActor; readonly index: number }): JSX.Element {
  const path = `actors[${index}]`;
  const others = without(actorNames(map), index);
  const set = (next: FormActor): void => onChange(withActor(map, index, next));
  const isSteered = actor.behaviors.inputs.length > 0 && axesOf(actor, map).length > 0;
  function complain(name: string): string | null {
    if (name === "") return workshopText.fields.nameless;
    return others.includes(name) ? text.taken : null;
  }
  return (
    <>
      <Group title={text.title} paths={[`${path}.name`, `${path}.components`]}>
        <Sentence
          words={text.name}
          name={
            <TextField
              label={labels.name}
              maxLength={LIMITS.nameLength}
              complain={complain}
              value={actor.name}
              onChange={(name) => onChange(renameActor(map, actor.name, name))}
            />
          }
        />
        <Looks value={actor} onChange={set} onSprite={(sprite) => onChange(withSprite(map, index, sprite))} />
      </Group>
      <BehaviourForm
        path={`${path}.behaviors`}
        shots={others}
        value={actor.behaviors}
        // Whatever is given its first key gets walls with it.
        onChange={(behaviors) => set({ ...actor, behaviors, hasWalls: actor.hasWalls || !isSteered })}
      >
        {isSteered && (
          <label class="workshop-tick">
            <input
              type="checkbox"
              checked={actor.hasWalls === true}
              onChange={({ currentTarget }) => set({ ...actor, hasWalls: currentTarget.checked })}
            />
            {text.walls}
          </label>
        )}
      </BehaviourForm>
      <SpawnForm path={`${path}.spawn`} screen={map.screen} value={actor} onChange={set} />
      {others.length > 0 && (
        <Button
          icon="trash"
          label={text.remove(map.rules.filter((rule) => castOf(rule).includes(actor.name)).length)}
          onClick={() => onChange(removeActor(map, actor.name))}
        />
      )}
    </>
  );
}

/** On a phone the cast scrolls sideways, and Tab leaves a button where it is if any of it shows. */
function reveal({ currentTarget }: { readonly currentTarget: HTMLElement }): void {
  if (currentTarget.matches(":focus-visible")) currentTarget.scrollIntoView({ block: "nearest" });
}

export function ActorsForm({
  value: map,
  onChange,
  chosen,
}: Editing<ArcadeMap> & { readonly chosen: Editing<number> }): JSX.Element {
  const actor = map.actors[chosen.value];
  const cast = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    cast.current?.children[chosen.value]?.scrollIntoView({ block: "nearest" });
  }, [chosen.value]);
  function add(): void {
    onChange(addActor(map));
    chosen.onChange(map.actors.length);
  }
  return (
    <>
      <div class="workshop-cast">
        <div ref={cast} class="workshop-actors">
          {map.actors.map((each, index) => (
            <button
              key={index}
              type="button"
              class="button"
              aria-pressed={index === chosen.value}
              onFocus={reveal}
              onClick={() => chosen.onChange(index)}
            >
              <SpriteThumbnail sprite={each.components.sprite} color={each.spawn.colors[0]} size={32} />
              <bdi>{each.name}</bdi>
            </button>
          ))}
        </div>
        <Button icon="add" label={text.add} disabled={map.actors.length >= LIMITS.actorTypes} onClick={add} />
      </div>
      {actor && (
        <ActorForm key={chosen.value} value={map} onChange={onChange} actor={actor} index={chosen.value} />
      )}
    </>
  );
}
