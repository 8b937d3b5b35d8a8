import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { MatchResult } from "../../shared/games/contract.ts";
import type { GameText } from "../../shared/games/text.ts";
import type { Playback } from "../../shared/replays/playback.ts";
import type { Replay } from "../../shared/replays/replay.ts";
import type { ActionViewAdapter } from "../../shared/replays/view-adapter.ts";
import { stageText } from "../stage/text.ts";
import { resetTimeScale, setTimeScale } from "../time-scale.ts";
import { Button, SoundButton } from "../ui/parts.tsx";
import { useLatest } from "../ui/use-latest.ts";
import { usePlaybackKeys } from "./keys.ts";
import { replayHeadline, seatNames, replayText as text } from "./text.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** The rules get this much of a frame, or half of a frame that is slow anyway. */
const SLICE_MS = 8;
const LONGEST_SLICE_MS = 40;
/** A tab that was hidden goes on from where it was. */
const LONGEST_FRAME_MS = 250;

interface PlaybackControlsProps {
  readonly replay: Replay;
  readonly gameText: GameText;
  readonly playback: Playback;
  /** Something covers the replay, so it waits. */
  readonly isHeld: boolean;
  /** The end has come on show, or with null it has gone. */
  readonly onResult: (result: MatchResult | null) => void;
  readonly onExport: () => void;
  readonly onClose: () => void;
  readonly onTrouble: (error: unknown) => void;
}

/** Moves the playback on at each frame, and draws the caller again whenever it has changed. */
function usePlayback(playback: Playback, isHeld: () => boolean, onTrouble: (error: unknown) => void): void {
  const [, setShown] = useState("");
  const latest = useLatest(isHeld);
  useEffect(() => {
    let lastMs = performance.now();
    let request = requestAnimationFrame(function project(): void {
      const nowMs = performance.now();
      const elapsedMs = Math.min(LONGEST_FRAME_MS, nowMs - lastMs);
      const endMs = nowMs + Math.max(SLICE_MS, Math.min(LONGEST_SLICE_MS, elapsedMs / 2));
      lastMs = nowMs;
      try {
        playback.advance(latest.current() ? 0 : elapsedMs, () => performance.now() > endMs);
      } catch (error) {
        onTrouble(error);
        return;
      }
      const { step, speed, isPlaying, isWinding } = playback;
      setTimeScale(isPlaying ? speed : 1);
      setShown([step, speed, isPlaying, isWinding].join());
      request = requestAnimationFrame(project);
    });
    return () => {
      cancelAnimationFrame(request);
      resetTimeScale();
    };
  }, [playback, onTrouble]);
}

function placeOf({ match, step, length }: Playback): readonly [short: string, spoken: string] {
  if (match.kind !== "realtime") return [`${step} / ${length}`, text.moveOf(step, length)];
  const { countdownTicks, ticksPerSecond } = match.rules;
  // Like a game's own clock, it starts after the countdown.
  const clock = (ticks: number): string =>
    stageText.clock(Math.floor(Math.max(0, ticks - countdownTicks) / ticksPerSecond));
  return [`${clock(step)} / ${clock(length)}`, text.timeOf(clock(step), clock(length))];
}

/** Each seat has its own secrets, and a replay can show any. */
function SeatChoice({
  replay,
  match,
}: {
  readonly replay: Replay;
  readonly match: ActionViewAdapter;
}): JSX.Element {
  return (
    <select
      class="button replay-seat"
      aria-label={text.watchAs}
      title={text.watchAs}
      value={match.seat ?? -1}
      onChange={({ currentTarget: { selectedIndex } }) =>
        match.watchAs(selectedIndex === 0 ? null : selectedIndex - 1)
      }
    >
      {[text.spectator, ...seatNames(replay)].map((name, index) => (
        <option key={index} value={index - 1}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function PlaybackControls(props: PlaybackControlsProps): JSX.Element {
  const { replay, gameText, playback, isHeld, onResult, onExport, onClose, onTrouble } = props;
  const isDragging = useRef(false);
  usePlayback(playback, () => isHeld || isDragging.current, onTrouble);
  usePlaybackKeys(playback, SPEEDS, onClose);
  useEffect(() => {
    // A drag may end anywhere on the page.
    const life = new AbortController();
    const drop = (): void => {
      isDragging.current = false;
    };
    for (const name of ["pointerup", "pointercancel", "blur"]) addEventListener(name, drop, life);
    return () => life.abort();
  }, []);

  const { step, length, speed, isPlaying, isWinding, result } = playback;
  useEffect(() => onResult(result), [result]);
  const [place, spokenPlace] = placeOf(playback);
  const isAtEnd = result !== null && !isWinding;
  return (
    <section class="replay-bar" aria-label={text.controls}>
      <Button
        look="icon-button"
        icon={isPlaying ? "pause" : isAtEnd ? "reload" : "play"}
        label={isPlaying ? text.pause : isAtEnd ? text.again : text.play}
        onClick={() => playback.togglePlaying()}
      />
      <p class="replay-title" role="status" data-end={isAtEnd}>
        {isAtEnd ? replayHeadline(gameText, replay, result) : text.title(gameText.name)}
      </p>
      <p class="replay-place" aria-hidden="true">
        {place}
      </p>
      <input
        type="range"
        min={0}
        max={length}
        value={step}
        style={{ "--share": step / Math.max(1, length) }}
        aria-label={text.position}
        aria-valuetext={spokenPlace}
        aria-busy={isWinding}
        onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
        onPointerDown={() => {
          isDragging.current = true;
        }}
      />
      <div class="replay-tools">
        {playback.match.kind === "actions" && <SeatChoice replay={replay} match={playback.match} />}
        <select
          class="button"
          aria-label={text.speed}
          value={speed}
          onChange={({ currentTarget }) => {
            playback.speed = Number(currentTarget.value);
          }}
        >
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {text.times(each)}
            </option>
          ))}
        </select>
        <SoundButton look="icon-button" />
        <Button look="icon-button" icon="download" label={text.export.title} onClick={onExport} />
        <Button look="icon-button" icon="close" label={text.close} onClick={onClose} />
      </div>
    </section>
  );
}
