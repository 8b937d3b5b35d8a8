import { Direction } from "moulin/game";
import type { ControlHandlers } from "moulin/game/stage";
import { inSentence } from "moulin/game/text";
import {
  Button,
  Confirm,
  FocusHint,
  type GameViewProps,
  playSound,
  recall,
  type TurnChange,
} from "moulin/game/ui";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { nextAmong } from "../art/geometry.ts";
import { CrestsMove } from "../rules/rules.ts";
import { type CrestsState, seatToMove } from "../rules/state.ts";
import { crestsText as text } from "../text/view.ts";
import { Board } from "./board.tsx";
import { Goals } from "./goals.tsx";
import { type CrestsMatch, Players, Remark, Situation } from "./hud.tsx";
import { Lesson } from "./lesson.tsx";
import { announcementOf, nameOf, type Story } from "./narration.ts";
import { Review, useFindings } from "./review.tsx";
import { useSelection } from "./selection.ts";
import { badgesAtStep, mistakesIn, stateAtStep } from "./verdicts.ts";

function useMatchState(match: CrestsMatch): { state: CrestsState; wasUndone: boolean } {
  const [change, setChange] = useState<TurnChange<CrestsState> | null>(null);
  useLayoutEffect(
    () =>
      match.on("change", ({ before, cause }) => {
        const { ending, winner } = match.state;
        const hasLost = winner !== null && match.seats.length > 0 && !match.seats.includes(winner);
        if (ending !== null && before.ending === null)
          playSound(hasLost || winner === null ? "leave" : "win");
        setChange({ before, cause });
      }),
    [match],
  );
  return { state: match.state, wasUndone: change?.cause === "undo" };
}

export function CrestsView(props: GameViewProps<CrestsMatch>): JSX.Element {
  const { match, seats, covered, buttons, queue, onFailure } = props;
  const { world, seat } = match;
  const { state, wasUndone } = useMatchState(match);
  // A live region speaks only of what changes after it is there.
  const [hasMounted, setHasMounted] = useState(false);
  useEffect(() => setHasMounted(true), []);
  const [aside, setAside] = useState<"lesson" | "resigning" | null>(null);
  const [reviewStep, setStep] = useState<number | null>(null);
  const [hasReviewed, setHasReviewed] = useState(false);

  const stage = useRef<HTMLElement>(null);
  const isReader = (index: number): boolean => match.seats.length === 1 && index === seat;
  const story: Story = {
    world,
    state,
    names: seats.map(({ name }, index) => (isReader(index) ? null : inSentence(name))),
  };
  const isOver = state.ending !== null;
  // An ending is shown before it is confirmed, and may be taken back. The solver must not advise a live game.
  const step = isOver ? reviewStep : null;
  const toMove = seatToMove(world, state);
  const isOwnTurn = !isOver && toMove === seat;
  const isAsking = aside === "resigning" && !isOver;
  const selection = useSelection(story, isOwnTurn, (cell) => match.play(cell));
  const findings = useFindings(story, hasReviewed && isOver);
  useEffect(() => void (aside === "lesson" && isOwnTurn && playSound("ping")), [isOwnTurn]);

  // Opening or closing the review removes the button that had the focus.
  useEffect(() => {
    if (!hasReviewed || document.activeElement !== document.body) return;
    stage.current?.querySelector<HTMLElement>(".crests-row > button")?.focus();
  }, [step === null]);

  function goTo(wanted: number): void {
    setHasReviewed(true);
    setStep(Math.max(0, Math.min(state.moves.length, wanted)));
  }
  const reviewing = (from: number): ControlHandlers => ({
    press: (direction) => {
      const leap = direction === Direction.up || direction === Direction.down ? state.moves.length : 1;
      goTo(from + (direction === Direction.up || direction === Direction.left ? -leap : leap));
    },
    back: () => goTo(nextAmong(mistakesIn(findings.proofs), from)),
    act: () => setStep(null),
  });
  const openReview = (): void => goTo(state.moves.length);

  if (aside === "lesson") {
    const call = isOwnTurn
      ? text.lesson.yourTurn
      : isOver && seat !== null
        ? text.lesson.gameOver
        : undefined;
    return <Lesson call={call} covered={covered} onClose={() => setAside(null)} />;
  }
  const isNew = recall("crestsLesson") === null;
  // The lesson outlasts any turn clock.
  const mayLearn = isOver || seat === null || world.turnLimitMs === null;
  const isThinking =
    !isOver && (world.computers[toMove] || (state.byComputer[toMove] && seats[toMove]?.away));
  return (
    <section ref={stage} class="stage crests" aria-label={text.stage} data-testid="stage">
      <div class="crests-layout" inert={covered}>
        <Players match={match} seats={seats} />
        <Board
          story={step === null ? story : { ...story, state: stateAtStep(state, step) }}
          selection={selection}
          badges={step === null ? undefined : badgesAtStep(story, findings.proofs, step)}
          handlers={step !== null ? reviewing(step) : isOver ? { act: openReview } : undefined}
          covered={covered || isAsking}
          onFailure={onFailure}
        />
        <div class="crests-panel">
          {step === null ? (
            <>
              <Situation
                story={story}
                isOwnTurn={isOwnTurn}
                thinker={isThinking ? nameOf(story, toMove) : null}
              />
              {!isOver && <Remark selection={selection} />}
              <div class="crests-row">
                {isOver && state.moves.length > 0 && (
                  <Button icon="eye" label={text.review.title} shortcut="V" onClick={openReview} />
                )}
                {!isOver && seat !== null && (
                  <>
                    {match.mayUndo && (
                      <Button icon="undo" label={text.undo} shortcut="U" onClick={() => match.undo()} />
                    )}
                    <Button icon="flag" label={text.resign} onClick={() => setAside("resigning")} />
                  </>
                )}
                {mayLearn && (
                  <Button
                    look={isNew && !isOver ? "button primary" : "button"}
                    icon="lesson"
                    label={text.lesson.title}
                    onClick={() => setAside("lesson")}
                  />
                )}
              </div>
            </>
          ) : (
            <Review
              story={story}
              findings={findings}
              step={step}
              onStep={goTo}
              onClose={() => setStep(null)}
            />
          )}
          {!isOver && <Goals />}
          {step === null && (
            <div class="crests-onward">
              {queue}
              {isOver && buttons}
            </div>
          )}
        </div>
        {isOwnTurn && <FocusHint />}
      </div>
      <p class="visually-hidden" aria-live="polite" data-testid="announcement">
        {hasMounted && `${wasUndone ? `${text.undone} ` : ""}${announcementOf(story)}`}
      </p>
      {isAsking && (
        <Confirm
          question={text.resignQuestion(nameOf(story, seat ?? 0))}
          icon="flag"
          onAnswer={(goAhead) => {
            setAside(null);
            if (goAhead) match.play(CrestsMove.resign);
          }}
        />
      )}
    </section>
  );
}
