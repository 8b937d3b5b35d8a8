import type { JSX } from "preact";
import { useCallback, useMemo, useRef, useState } from "preact/hooks";
import { chaseText } from "../../../assets/text/chase.ts";
import { PuzzleMove } from "../../../shared/games/chase/puzzle.ts";
import type { Point } from "../../../shared/games/grid.ts";
import { Confirm } from "../../screens/dialog.tsx";
import { useLatest } from "../../screens/use-latest.ts";
import { DebugOverlay } from "../../stage/debug-overlay.tsx";
import { FocusHint } from "../../stage/focus-hint.tsx";
import { Following } from "../../stage/follow-control.tsx";
import { Controls } from "../../stage/input/controls.ts";
import { mounted, useStage } from "../../stage/use-stage.ts";
import type { GameViewProps } from "../view.ts";
import type { Director } from "./director.ts";
import type { Sight } from "./figures.ts";
import { type HudState, hudState } from "./hud-state.ts";
import { LiveDirector, type LiveMatch } from "./live-director.ts";
import { Banner, LiveHint } from "./live-hud.tsx";
import { PuzzleDirector, type PuzzleMatch } from "./puzzle-director.ts";
import { Commentary, PuzzleDesk, SaveStatus } from "./puzzle-hud.tsx";
import { createScene } from "./scene.ts";
import { Facts, Scoreboard } from "./scoreboard.tsx";
import "../../stage/stage.css";
import "./hud.css";
import "./layout.css";
import "./puzzle.css";
import "./scoreboard.css";

type ChaseViewProps = GameViewProps<LiveMatch | PuzzleMatch>;

export function ChaseView(props: ChaseViewProps): JSX.Element {
  const { match, seats, buttons, onFailure } = props;
  const [isGivingUp, setGivingUp] = useState(false);
  const covered = props.covered || isGivingUp;
  const { world, seat } = match;
  const overlay = useRef<HTMLDivElement>(null);
  const pointers = useRef<HTMLDivElement>(null);
  const latestSeats = useLatest(seats);
  const ownPosition = useRef<Point | undefined>(undefined);
  const position = useCallback(() => ownPosition.current, []);
  const [hud, setHud] = useState<HudState | null>(null);
  const director = useMemo<Director>(
    () => (match.kind === "turns" ? new PuzzleDirector(match) : new LiveDirector(match)),
    [match],
  );
  const controls = useMemo(() => new Controls(director), [director]);

  function onSight(sight: Sight): void {
    ownPosition.current = sight.figures.find((figure) => figure.seat === (seat ?? 0))?.position;
    const next = hudState(world, sight, seat);
    setHud((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
  }

  const { surface, canvasHost } = useStage({
    controls,
    covered,
    onFailure,
    createScene: (root) =>
      createScene(root, director, controls, {
        overlay: mounted(overlay),
        pointers: mounted(pointers),
        seats: () => latestSeats.current,
        onSight,
      }),
  });

  const told = hud && { world, ownSeat: seat, hud, seats };
  const hasDesk = director instanceof PuzzleDirector && seat !== null;
  return (
    <section ref={surface} class="stage chase" tabIndex={-1} aria-label={chaseText.stage} data-testid="stage">
      <div class={`stage-safe chase-layout ${world.mode}`} inert={covered}>
        <div class="chase-board" data-testid="board">
          <div ref={canvasHost} class="stage-layer" />
          <div ref={overlay} class="stage-layer" aria-hidden="true" />
          <div ref={pointers} class="stage-pointers" aria-hidden="true" />
          {told && match.kind === "realtime" && <Banner {...told} />}
          {seat !== null && <FocusHint />}
        </div>
        {told && (
          <>
            <Facts {...told} />
            <Scoreboard {...told} />
            <div class="chase-aside">
              {hasDesk ? (
                <PuzzleDesk
                  {...told}
                  director={director}
                  covered={covered}
                  onGiveUp={() => setGivingUp(true)}
                />
              ) : director.follower?.choices.value.length ? (
                <>
                  {seat !== null && (
                    <p class="chase-hint">
                      <strong>{chaseText.outOfLives}</strong>
                    </p>
                  )}
                  <Following follower={director.follower} seats={seats} />
                </>
              ) : (
                <LiveHint {...told} />
              )}
              {match.kind === "turns" && <Commentary {...told} />}
            </div>
          </>
        )}
        <div class="chase-commands">
          {match.kind === "turns" && seat !== null && hud?.phase !== "over" && <SaveStatus match={match} />}
          {buttons}
        </div>
        {match.kind === "realtime" && <DebugOverlay match={match} position={position} />}
      </div>
      {hasDesk && isGivingUp && (
        <Confirm
          question={chaseText.puzzle.reallyGiveUp}
          icon="flag"
          onAnswer={(goAhead) => {
            setGivingUp(false);
            if (goAhead) director.play(PuzzleMove.giveUp);
          }}
        />
      )}
    </section>
  );
}
