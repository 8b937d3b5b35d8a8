import type { Point } from "moulin/game";
import { lobbyTextOf } from "moulin/game/text";
import { Button, device, Notice, SoundButton } from "moulin/game/ui";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { manifest } from "../manifest.ts";
import { LIMITS } from "../rules/format/limits.ts";
import type { ArcadeMap } from "../rules/map.ts";
import { FRAME_MS } from "../rules/state.ts";
import { workshopText } from "../text/workshop.ts";
import { KeyHints, TouchButtons } from "../view/key-pad.tsx";
import { useMapKeys } from "../view/keys.ts";
import { ArcadeScreen } from "../view/screen.tsx";
import { withActor, without, withPositions } from "./edits.ts";
import { nextPoint, spawnPoints } from "./points.ts";
import { SpawnPoints } from "./spawn-points.tsx";
import { stillOf, TestRun } from "./test-run.ts";
import "./preview.css";

const text = workshopText.preview;

const newSeed = (): number => Math.floor(Math.random() * 0x7fff_ffff);

function TrialKeys({ map, testRun }: { readonly map: ArcadeMap; readonly testRun: TestRun }): JSX.Element {
  const actors = useMemo(() => map.actors.filter(({ behaviors }) => behaviors.inputs.length > 0), [map]);
  const keys = useMapKeys(actors, true, (held) => testRun.hold(held));
  if (device.value === "touch") return <TouchButtons keys={keys} />;
  return (
    <div class="workshop-keys">
      <KeyHints keys={keys} />
    </div>
  );
}

function Verdict({ testRun }: { readonly testRun: TestRun }): JSX.Element {
  const { ending, score = 0, frame = 0 } = testRun.ended.value ?? {};
  return (
    <p class="workshop-verdict" role="status">
      {ending &&
        lobbyTextOf(manifest.id).headline({
          outcome: ending.outcome,
          standings: [],
          durationMs: frame * FRAME_MS,
          facts: { cause: ending.cause, score, runs: 1 },
        })}
    </p>
  );
}

interface PreviewProps {
  readonly value: ArcadeMap;
  readonly onChange: (map: ArcadeMap, gesture?: object) => void;
  /** The map that a test plays. */
  readonly good: ArcadeMap;
  /** The actor whose points can be dragged. */
  readonly actorIndex: number;
  readonly onTest: () => void;
}

export function Preview({ value: map, onChange, good, actorIndex, onTest }: PreviewProps): JSX.Element {
  const surface = useRef<HTMLElement>(null);
  /** Null unless a test is on. A change to the map starts the test again. */
  const [seed, setSeed] = useState<number | null>(null);
  const [pointIndex, setPointIndex] = useState(0);
  const [hasFailed, setHasFailed] = useState(false);
  const testRun = useMemo(() => (seed === null ? null : new TestRun(good, seed)), [good, seed]);
  const still = useMemo(() => stillOf(map, actorIndex), [map, actorIndex]);
  const actor = map.actors[actorIndex];
  const points = actor ? spawnPoints(actor.spawn) : [];
  const selected = Math.min(pointIndex, points.length - 1);

  function place(next: readonly Point[], gesture?: object): void {
    if (actor) onChange(withActor(map, actorIndex, withPositions(actor, next)), gesture);
  }
  function addPoint(): void {
    place([...points, nextPoint(points, map.screen)], {});
    setPointIndex(points.length);
  }
  function test(next: number | null): void {
    setSeed(next);
    onTest();
    // Otherwise Space would press this button again.
    surface.current?.focus({ preventScroll: true });
  }

  return (
    <section
      ref={surface}
      class="workshop-preview"
      tabIndex={-1}
      aria-label={text.label}
      data-testing={testRun !== null}
      onPointerDown={({ pointerType }) => {
        if (pointerType === "touch") device.value = "touch";
      }}
    >
      <div class="workshop-screen">
        <ArcadeScreen
          map={testRun ? good : still.map}
          look={(nowMs) => testRun?.look(nowMs) ?? still.sight}
          onFailure={() => setHasFailed(true)}
        >
          {testRun ? (
            <Verdict testRun={testRun} />
          ) : (
            actor && (
              <SpawnPoints
                map={map}
                actor={actor}
                points={points}
                selected={{ value: selected, onChange: setPointIndex }}
                onChange={place}
              />
            )
          )}
          <Notice text={hasFailed ? text.failed : null} />
        </ArcadeScreen>
      </div>
      <div class="workshop-tools">
        <Button
          look="button primary"
          icon={testRun ? "reload" : "play"}
          label={testRun ? text.restart : text.test}
          disabled={hasFailed}
          onClick={() => test(newSeed())}
        />
        {testRun ? (
          <>
            <Button icon="stop" label={text.stop} shortcut="Escape" onClick={() => test(null)} />
            <SoundButton look="icon-button" />
          </>
        ) : (
          <>
            <p>{points.length > 0 && actor && text.hint(actor.name)}</p>
            <Button
              look="icon-button"
              icon="add"
              label={text.add}
              disabled={points.length === 0 || points.length >= LIMITS.positions}
              onClick={addPoint}
            />
            <Button
              look="icon-button"
              icon="trash"
              label={text.remove}
              disabled={points.length < 2}
              onClick={() => place(without(points, selected), {})}
            />
          </>
        )}
      </div>
      {testRun && <TrialKeys key={seed} map={good} testRun={testRun} />}
    </section>
  );
}
