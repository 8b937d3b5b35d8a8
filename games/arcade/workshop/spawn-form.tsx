import type { Point } from "moulin/game";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../rules/format/limits.ts";
import type { ActorType, ArcadeMap, Spawn } from "../rules/map.ts";
import { workshopText } from "../text/workshop.ts";
import { arrivalOf, withArrival, withPositions } from "./edits.ts";
import { type Editing, NamedChoice, NumberField, Sentence } from "./fields.tsx";
import { nextPoint } from "./points.ts";
import { RANGES } from "./ranges.ts";
import { Group, Rows } from "./rows.tsx";

const text = workshopText.spawn;
const { labels } = text;
const FEW_POINTS = 3;

export function PointFields({ value: { x, y }, onChange }: Editing<Point>): JSX.Element {
  return (
    <Sentence
      words={text.point}
      x={
        <NumberField
          label={labels.x}
          range={RANGES.distance}
          value={x}
          onChange={(next) => onChange({ x: next, y })}
        />
      }
      y={
        <NumberField
          label={labels.y}
          range={RANGES.distance}
          value={y}
          onChange={(next) => onChange({ x, y: next })}
        />
      }
    />
  );
}

interface SpawnProps extends Editing<ActorType> {
  readonly screen: ArcadeMap["screen"];
  readonly path: string;
}

export function SpawnForm({ value: actor, onChange, screen, path }: SpawnProps): JSX.Element {
  const { spawn } = actor;
  const { positions, screen_update_count: period = 1 } = spawn;
  const [isListed, setIsListed] = useState(positions.length <= FEW_POINTS);
  const arrival = arrivalOf(spawn);
  const set = (next: Spawn): void => onChange({ ...actor, spawn: next });
  const place = (points: readonly Point[]): void => onChange(withPositions(actor, points));
  return (
    <Group title={text.title} paths={[path]}>
      <Sentence
        words={text.sentences(period)[arrival]}
        arrival={
          <NamedChoice
            label={labels.arrival}
            names={text.arrivals}
            value={arrival}
            onChange={(next) => set(withArrival(spawn, next))}
          />
        }
        period={
          <NumberField
            label={labels.period}
            range={RANGES.frames}
            value={period}
            onChange={(screen_update_count) => set({ ...spawn, screen_update_count })}
          />
        }
        most={
          <NumberField
            label={labels.most}
            range={RANGES.alive}
            value={spawn.max_num}
            onChange={(max_num) => set({ ...spawn, type: "multiple", max_num })}
          />
        }
      />
      <small>{text.hints[arrival]}</small>
      {arrival !== "shot" && (
        <details open={isListed} onToggle={({ currentTarget }) => setIsListed(currentTarget.open)}>
          <summary>{text.count(positions.length)}</summary>
          {isListed && (
            <Rows
              words={text.points}
              min={1}
              max={LIMITS.positions}
              value={positions}
              onChange={place}
              onAdd={() => place([...positions, nextPoint(positions, screen)])}
            >
              {(row) => <PointFields {...row} />}
            </Rows>
          )}
        </details>
      )}
    </Group>
  );
}
