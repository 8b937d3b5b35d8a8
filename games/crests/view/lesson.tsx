import { cyclic } from "moulin/game/art";
import { Button, describe, Notice, playSound, remember, useShortcut } from "moulin/game/ui";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { refuse } from "../rules/rules.ts";
import { type CrestsState, createState } from "../rules/state.ts";
import { crestsText } from "../text/view.ts";
import { Board } from "./board.tsx";
import { Remark, Situation } from "./hud.tsx";
import { LESSON_STEPS, startOf, withStone, lessonWorld as world } from "./lesson-steps.ts";
import { announcementOf, type Story } from "./narration.ts";
import { useSelection } from "./selection.ts";

const text = crestsText.lesson;

interface LessonProps {
  readonly onClose: () => void;
  /** News of the match that goes on meanwhile. */
  readonly call?: string;
  readonly covered?: boolean;
}

interface Progress {
  readonly index: number;
  readonly state: CrestsState;
  readonly stage: "trying" | "missed" | "done";
}

/** Where a lesson stood when a match took its place. */
let interrupted: Progress | null = null;

export function Lesson({ onClose: leave, call, covered = false }: LessonProps): JSX.Element {
  const [progress, setProgress] = useState<Progress>(
    interrupted ?? { index: 0, state: createState(world), stage: "trying" },
  );
  const { index, state, stage } = progress;
  useLayoutEffect(() => {
    interrupted = progress;
  }, [progress]);
  function onClose(): void {
    interrupted = null;
    leave();
  }
  const [cannotDraw, setCannotDraw] = useState(false);
  const { name, goal } = cyclic(LESSON_STEPS, index);
  const { title, task, praise } = text.steps[name];
  const [isDone, isLast] = [stage === "done", index === LESSON_STEPS.length - 1];
  const story: Story = { world, state, names: [null, text.teacher] };

  function goOn(): void {
    const next = LESSON_STEPS[index + 1];
    if (next === undefined) onClose();
    else setProgress({ index: index + 1, state: startOf(next, state), stage: "trying" });
  }

  function play(cell: number): string | null {
    if (isDone) {
      goOn();
      return null;
    }
    const refusal = refuse(world, state, [0, cell]);
    if (refusal !== null) return refusal;
    const isRight = goal === undefined || cell === goal;
    setProgress({
      index,
      state: isRight ? withStone(state, cell) : state,
      stage: isRight ? "done" : "missed",
    });
    if (cell === goal) playSound("arrive");
    if (isRight && isLast) remember("crestsLesson", "finished");
    return null;
  }

  const selection = useSelection(story, !isDone, play);
  useShortcut("Escape", onClose, true);
  return (
    <section class="stage crests crests-lesson" aria-label={text.title} data-testid="stage">
      <div class="crests-layout" inert={covered}>
        <header class="crests-players">
          <span>{text.step(index + 1, LESSON_STEPS.length)}</span>
          <Button
            look={call ? "button primary" : "button"}
            icon="close"
            label={call ? text.backToGame : text.skip}
            onClick={onClose}
          />
        </header>
        <Board
          story={story}
          selection={selection}
          badges={stage === "missed" && goal !== undefined ? new Map([[goal, "pointer"]]) : undefined}
          covered={covered}
          onFailure={() => setCannotDraw(true)}
        />
        <div class="crests-panel">
          <Notice text={cannotDraw ? describe("cannot-draw") : (call ?? null)} />
          <div aria-live="polite" data-testid="lesson">
            <h1>{title}</h1>
            <p>{{ trying: task, missed: text.miss, done: praise }[stage]}</p>
            <p class="visually-hidden">{announcementOf(story)}</p>
          </div>
          {isDone ? (
            <div class="crests-row">
              <Button
                look="button primary"
                icon={isLast ? "check" : "next"}
                label={isLast ? text.finish : text.next}
                shortcut="Enter"
                onClick={goOn}
              />
            </div>
          ) : (
            <>
              {state.moves.length > 0 && <Situation story={story} isOwnTurn={false} />}
              <Remark selection={selection} />
            </>
          )}
        </div>
      </div>
    </section>
  );
}
