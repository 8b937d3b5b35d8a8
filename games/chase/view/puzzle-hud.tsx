import { device, Icon, type IconName, useShortcut } from "moulin/game/ui";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PuzzleMove } from "../rules/puzzle.ts";
import { levelOf } from "../rules/world.ts";
import { chaseText, ghostName, levelName } from "../text/view.ts";
import { SpookPortrait } from "./portrait.tsx";
import type { PuzzleController, PuzzleMatch } from "./puzzle-controller.ts";
import type { HudProps } from "./scoreboard.tsx";
import { useUndoKeys } from "./undo-keys.ts";

const text = chaseText.puzzle;
/** A screen reader is told of the board once the player pauses, and not of every step of a run. */
const SETTLE_MS = 400;

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  readonly keyHint?: string;
  readonly disabled?: boolean;
  readonly onClick: (event: MouseEvent) => void;
  readonly onHold?: () => void;
  readonly onRelease?: () => void;
}

function Tool({ icon, label, keyHint, disabled, onClick, onHold, onRelease }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${icon}`}
      disabled={disabled}
      onClick={onClick}
      onPointerDown={({ button }) => button === 0 && !disabled && onHold?.()}
      onPointerUp={onRelease}
      onPointerLeave={onRelease}
      onPointerCancel={onRelease}
      // With the focus, it would take Space from the game.
      onMouseDown={(event) => event.preventDefault()}
    >
      <Icon name={icon} />
      <span>{label}</span>
      {keyHint && (
        <span class="key-hint" aria-hidden="true">
          {keyHint}
        </span>
      )}
    </button>
  );
}

export function SaveStatus({ match }: { readonly match: PuzzleMatch }): JSX.Element {
  const [status, setStatus] = useState(match.saveStatus);
  useEffect(() => {
    setStatus(match.saveStatus);
    return match.on("saveStatus", setStatus);
  }, [match]);
  return (
    <p
      key={status}
      class={`chase-save ${status}`}
      role={status === "failed" ? "alert" : undefined}
      data-testid="save"
    >
      <Icon name={status === "failed" ? "warning" : status === "saved" ? "check" : "clock"} size={18} />
      {text.saves[status]}
    </p>
  );
}

export function Commentary({ world, hud }: HudProps): JSX.Element {
  const { turn, foodLeft, lanternLeft, caughtBy } = hud;
  const words = [
    caughtBy !== null && text.caughtBy(ghostName(caughtBy)),
    text.summary(levelName(levelOf(world, hud).id), turn, hud.seats[0]?.score ?? 0, foodLeft),
    lanternLeft > 0 && chaseText.lanternTurns(lanternLeft),
  ]
    .filter(Boolean)
    .join(" ");
  const [said, setSaid] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSaid(words), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [words]);
  return (
    <p class="visually-hidden" role="status" data-testid="commentary">
      {said}
    </p>
  );
}

interface PuzzleDeskProps extends HudProps {
  readonly controller: PuzzleController;
  readonly covered: boolean;
  readonly onGiveUp: () => void;
}

/** Beside the board, so that a player who is caught can study it. */
export function PuzzleDesk({ controller, covered, onGiveUp, world, hud }: PuzzleDeskProps): JSX.Element {
  const { caughtBy } = hud;
  const restart = (): void => controller.play(PuzzleMove.restart);
  // A covered button never hears of its release.
  useEffect(() => controller.release(), [controller, covered]);
  useUndoKeys(controller, !covered);
  useShortcut(covered ? undefined : "R", restart);
  return (
    <div class={caughtBy === null ? "chase-panel" : "chase-panel stage-plate caught"} data-testid="panel">
      {caughtBy === null ? (
        <p class="chase-hint">
          <strong key={hud.levelIndex}>{levelName(levelOf(world, hud).id)}</strong>
          <span>{text.goal}</span>
          <span>{text.controls[device.value]}</span>
        </p>
      ) : (
        <div class="chase-verdict">
          <SpookPortrait ghost={caughtBy} scale={2} />
          <strong>{text.caughtBy(ghostName(caughtBy))}</strong>
          <Tool icon="flag" label={text.giveUp} onClick={onGiveUp} />
        </div>
      )}
      <div class="chase-tools">
        <Tool
          icon="undo"
          label={text.undo}
          keyHint={text.keys.undo}
          disabled={hud.turn === 0}
          // A pointer has done its work by the time that it clicks.
          onClick={({ detail }) => detail === 0 && controller.back()}
          onHold={() => controller.holdBack()}
          onRelease={() => controller.release()}
        />
        <Tool
          icon="wait"
          label={text.wait}
          keyHint={text.keys.wait}
          disabled={caughtBy !== null}
          onClick={() => controller.act()}
        />
        <Tool icon="reload" label={text.restart} keyHint={text.keys.restart} onClick={restart} />
      </div>
    </div>
  );
}
