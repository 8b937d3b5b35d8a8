import type { Direction } from "moulin/game";
import { type ControlHandlers, Controls } from "moulin/game/stage";
import { mounted, useLatest, useShortcut, useStage } from "moulin/game/ui";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { centreOf, MIDDLE_CELL, nextAmong, stepFrom } from "../art/geometry.ts";
import type { Look } from "../art/pieces.ts";
import type { Badge } from "../art/sprites.ts";
import { CELLS } from "../rules/board.ts";
import { crestsText as text } from "../text/view.ts";
import { cellLabel, type Story } from "./narration.ts";
import { createScene } from "./scene.ts";
import type { Selection } from "./selection.ts";
import "./layout.css";
import "./panel.css";

interface BoardProps {
  /** Its world must stay the same. */
  readonly story: Story;
  readonly selection: Selection;
  readonly badges?: ReadonlyMap<number, Badge>;
  /** These take the place of the board's own. */
  readonly handlers?: ControlHandlers;
  readonly covered: boolean;
  readonly onFailure: (error: unknown) => void;
}

/** The drawn board, under a button for each cell. Together the buttons are one tab stop. */
export function Board(props: BoardProps): JSX.Element {
  const { story, selection, badges = new Map<number, Badge>(), covered, onFailure } = props;
  const { playable, selected, choose } = selection;
  const [cursor, setCursor] = useState(MIDDLE_CELL);
  const [isCursorShown, showCursor] = useState(false);
  const cells = useRef<HTMLFieldSetElement>(null);
  const focusOn = (cell: number): void => cells.current?.querySelectorAll("button")[cell]?.focus();

  function steerTo(cell: number): void {
    focusOn(cell);
    setCursor(cell);
    showCursor(true);
  }

  const handlers = {
    press: (direction: Direction): void => steerTo(stepFrom(cursor, direction)),
    act: (): void => choose(cursor),
    back: (): void => steerTo(nextAmong(playable, cursor)),
    ...props.handlers,
  };
  const mayPlay = playable.length > 0;
  const look: Look = { ...story, mayPlay, selected, badges, cursor: isCursorShown ? cursor : null };
  const latest = useLatest({ handlers, look });

  const controls = useMemo(
    () =>
      new Controls({
        press: (direction) => latest.current.handlers.press(direction),
        act: () => latest.current.handlers.act(),
        back: () => latest.current.handlers.back(),
      }),
    [],
  );
  const { surface, canvasHost } = useStage({
    controls,
    covered,
    onFailure,
    createScene: (root) => createScene(root, controls, mounted(cells), () => latest.current.look),
  });

  const isOver = story.state.ending !== null;
  useEffect(() => void (isOver && showCursor(false)), [isOver]);
  useShortcut("N", handlers.back);

  return (
    <div class="crests-board" data-testid="board">
      <div ref={canvasHost} class="stage-layer" />
      <fieldset ref={cells} class="crests-cells" aria-label={text.board}>
        {CELLS.map((cell) => {
          const { x, y } = centreOf(cell);
          const badge = badges.get(cell);
          const label = cellLabel(story, cell, playable.includes(cell));
          return (
            <button
              key={cell}
              // The stage gives its surface the focus. A touch on a button starts no touch stick.
              ref={(button) => {
                if (button && cell === cursor) surface.current = button;
              }}
              type="button"
              style={{ "--x": x, "--y": y }}
              tabIndex={cell === cursor ? 0 : -1}
              aria-label={badge ? `${label}, ${text.badges[badge]}` : label}
              aria-pressed={cell === selected}
              data-playable={playable.includes(cell)}
              onFocus={({ currentTarget }) => {
                setCursor(cell);
                if (currentTarget.matches(":focus-visible")) showCursor(true);
              }}
              onBlur={() => showCursor(false)}
              onPointerDown={() => showCursor(false)}
              // A key that is held must not both select and play.
              onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
              onClick={() => choose(cell)}
            />
          );
        })}
      </fieldset>
    </div>
  );
}
