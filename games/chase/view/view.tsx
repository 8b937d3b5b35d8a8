import type { Point } from "moulin/game";
import { Controls } from "moulin/game/stage";
import {
  Confirm,
  DebugOverlay,
  FocusHint,
  Following,
  type GameViewProps,
  mounted,
  useLatest,
  useStage,
} from "moulin/game/ui";
import type { JSX } from "preact";
import { useCallback, useMemo, useRef, useState } from "preact/hooks";
import { PuzzleMove } from "../rules/puzzle.ts";
import { chaseText } from "../text/view.ts";
import type { Controller } from "./controller.ts";
import type { Sight } from "./figures.ts";
import { type HudState, hudState } from "./hud-state.ts";
import { LiveController, type LiveMatch } from "./live-controller.ts";
import { Banner, LiveHint, SpareCatch } from "./live-hud.tsx";
import { PuzzleController, type PuzzleMatch } from "./puzzle-controller.ts";
import { Commentary, PuzzleDesk, SaveStatus } from "./puzzle-hud.tsx";
import { createScene } from "./scene.ts";
import { Facts, Scoreboard } from "./scoreboard.tsx";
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
  const controller = useMemo<Controller>(
    () => (match.kind === "turns" ? new PuzzleController(match) : new LiveController(match)),
    [match],
  );
  const controls = useMemo(() => new Controls(controller), [controller]);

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
      createScene(root, controller, controls, {
        overlay: mounted(overlay),
        pointers: mounted(pointers),
        seats: () => latestSeats.current,
        onSight,
      }),
  });

  const told = hud && { world, ownSeat: seat, hud, seats };
  const hasDesk = controller instanceof PuzzleController && seat !== null;
  return (
    <section ref={surface} class="stage chase" tabIndex={-1} aria-label={chaseText.stage} data-testid="stage">
      <div class={`stage-safe chase-layout ${world.mode}`} inert={covered}>
        <div class="chase-board" data-testid="board">
          <div ref={canvasHost} class="stage-layer" />
          <div ref={overlay} class="stage-layer" aria-hidden="true" />
          <div ref={pointers} class="stage-pointers" aria-hidden="true" />
          {told && match.kind === "realtime" && <Banner {...told} />}
          {told && world.mode === "versus" && <SpareCatch {...told} />}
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
                  controller={controller}
                  covered={covered}
                  onGiveUp={() => setGivingUp(true)}
                />
              ) : controller.follower?.choices.value.length ? (
                <>
                  {seat !== null && (
                    <p class="chase-hint">
                      <strong>{chaseText.outOfLives}</strong>
                    </p>
                  )}
                  <Following follower={controller.follower} seats={seats} />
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
            if (goAhead) controller.play(PuzzleMove.giveUp);
          }}
        />
      )}
    </section>
  );
}
