import type { JSX } from "preact";
import { LIMITS } from "../rules/format/limits.ts";
import type { ArcadeMap } from "../rules/map.ts";
import { SCOREBOARD } from "../rules/maps/parts.ts";
import { workshopText } from "../text/workshop.ts";
import {
  Choice,
  ColourField,
  type Editing,
  NamedChoice,
  NumberField,
  Sentence,
  TextField,
} from "./fields.tsx";
import { RANGES } from "./ranges.ts";
import { Group } from "./rows.tsx";

const text = workshopText.game;
const { labels } = text;
const FONTS = [SCOREBOARD.font, "Courier", "Arial"];

function TimeLimit({ value: limit, onChange }: Editing<ArcadeMap["time_limit"]>): JSX.Element {
  return (
    <Sentence
      words={limit ? text.timed : text.untimed}
      outcome={
        <NamedChoice
          label={labels.outcome}
          names={text.outcomes}
          value={limit?.outcome ?? "none"}
          onChange={(outcome) =>
            onChange(outcome === "none" ? undefined : { seconds: limit?.seconds ?? 60, outcome })
          }
        />
      }
      seconds={
        limit && (
          <NumberField
            label={labels.seconds}
            range={RANGES.seconds}
            value={limit.seconds}
            onChange={(seconds) => onChange({ ...limit, seconds })}
          />
        )
      }
    />
  );
}

export function GameForm({ value: map, onChange }: Editing<ArcadeMap>): JSX.Element {
  const { screen, scoreboard } = map;
  const set = (part: Partial<ArcadeMap>): void => onChange({ ...map, ...part });
  const setScreen = (part: Partial<typeof screen>): void => set({ screen: { ...screen, ...part } });
  const setScore = (part: Partial<typeof scoreboard>): void =>
    set({ scoreboard: { ...scoreboard, ...part } });
  return (
    <>
      <Group title={text.about} paths={["name", "goal"]}>
        <Sentence
          words={text.name}
          name={
            <TextField
              label={labels.name}
              maxLength={LIMITS.nameLength}
              value={map.name}
              complain={(name) => (name === "" ? workshopText.fields.nameless : null)}
              onChange={(name) => set({ name })}
            />
          }
        />
        <Sentence
          words={text.goal}
          goal={
            <TextField
              label={labels.goal}
              maxLength={LIMITS.goalLength}
              placeholder={text.goalExample}
              value={map.goal ?? ""}
              onChange={(goal) => set({ goal: goal || undefined })}
            />
          }
        />
      </Group>
      <Group title={text.ending} paths={["lives", "time_limit"]}>
        <Sentence
          words={text.lives}
          lives={
            <NumberField
              label={labels.lives}
              range={RANGES.lives}
              value={map.lives ?? 1}
              onChange={(lives) => set({ lives })}
            />
          }
        />
        <TimeLimit value={map.time_limit} onChange={(time_limit) => set({ time_limit })} />
      </Group>
      <Group title={text.look} paths={["screen", "scoreboard"]}>
        <Sentence
          words={text.screen}
          width={
            <NumberField
              label={labels.width}
              range={RANGES.screen}
              value={screen.width}
              onChange={(width) => setScreen({ width })}
            />
          }
          height={
            <NumberField
              label={labels.height}
              range={RANGES.screen}
              value={screen.height}
              onChange={(height) => setScreen({ height })}
            />
          }
          colour={
            <ColourField
              label={labels.ground}
              value={screen.color}
              onChange={(color) => setScreen({ color })}
            />
          }
        />
        <Sentence
          words={text.scoreboard}
          position={
            <NamedChoice
              label={labels.position}
              names={text.positions}
              value={scoreboard.position}
              onChange={(position) => setScore({ position })}
            />
          }
          font={
            <Choice
              label={labels.font}
              among={FONTS}
              value={scoreboard.font}
              onChange={(font) => setScore({ font })}
            />
          }
          size={
            <NumberField
              label={labels.size}
              range={RANGES.fontSize}
              value={scoreboard.size}
              onChange={(size) => setScore({ size })}
            />
          }
          colour={
            <ColourField
              label={labels.ink}
              value={scoreboard.color}
              onChange={(color) => setScore({ color })}
            />
          }
        />
      </Group>
    </>
  );
}
