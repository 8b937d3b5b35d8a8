import { Button, useShortcut } from "moulin/game/ui";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { nextAmong } from "../art/geometry.ts";
import type { ReviewedMove } from "../rules/analysis.ts";
import { positionOf } from "../rules/state.ts";
import { crestsText } from "../text/view.ts";
import { Legend } from "./legend.tsx";
import type { Story } from "./narration.ts";
import { leaderOf, mistakesIn, type Proofs, verdictAtStep } from "./verdicts.ts";
import "./review.css";

const text = crestsText.review;

export interface Findings {
  readonly proofs: Proofs;
  readonly isWorking: boolean;
}

/** Has a finished game solved from its end, once that is wanted. If the worker fails, its moves stay unproven. */
export function useFindings({ world, state }: Story, isWanted: boolean): Findings {
  const [findings, setFindings] = useState<Findings>({ proofs: new Map(), isWorking: true });
  useEffect(() => {
    if (!isWanted) return;
    const worker = new Worker(new URL("./review-worker.ts", import.meta.url), { type: "module" });
    const add = (move: ReviewedMove | null): void =>
      setFindings(({ proofs }) => ({
        proofs: move ? new Map(proofs).set(move.ply, move) : proofs,
        isWorking: move !== null,
      }));
    worker.onmessage = ({ data }: MessageEvent<ReviewedMove | null>): void => add(data);
    worker.onerror = (): void => add(null);
    worker.postMessage(positionOf(world, state));
    return () => {
      worker.terminate();
      setFindings({ proofs: new Map(), isWorking: true });
    };
  }, [world, state, isWanted]);
  return findings;
}

interface ReviewProps {
  /** Of the final position. */
  readonly story: Story;
  readonly findings: Findings;
  readonly step: number;
  readonly onStep: (step: number) => void;
  readonly onClose: () => void;
}

export function Review({
  story,
  findings: { proofs, isWorking },
  step,
  onStep,
  onClose,
}: ReviewProps): JSX.Element {
  const { moves, winner } = story.state;
  const mistakes = mistakesIn(proofs);
  const unproven = moves.length - proofs.size;
  const title = step < moves.length ? text.move(step + 1, moves.length) : text.end;
  useShortcut("Escape", onClose, true);
  return (
    <section class="crests-review" aria-label={text.title}>
      <div aria-live="polite" aria-atomic="true" data-testid="verdict">
        <h1>{title}</h1>
        <p data-mistake={mistakes.includes(step)}>{verdictAtStep(story, proofs, step)}</p>
      </div>
      <div class="crests-timeline" style={{ "--steps": moves.length + 1 }}>
        {moves.map((cell, ply) => {
          const proof = proofs.get(ply);
          const leader = proof && (leaderOf(story, proof) ?? "draw");
          return <span key={cell} data-leader={leader} data-mistake={proof?.isMistake} />;
        })}
        <span data-leader={winner ?? "draw"} />
        <input
          type="range"
          min={0}
          max={moves.length}
          value={step}
          aria-label={text.slider}
          aria-valuetext={title}
          onInput={({ currentTarget }) => onStep(currentTarget.valueAsNumber)}
        />
      </div>
      <Legend story={story} />
      <p class="crests-remark" data-testid="findings">
        {isWorking ? text.working(proofs.size) : text.summary(mistakes.length, unproven)}
      </p>
      <div class="crests-row">
        <Button look="icon-button" icon="back" label={text.back} onClick={() => onStep(step - 1)} />
        <Button look="icon-button" icon="next" label={text.next} onClick={() => onStep(step + 1)} />
        <Button
          icon="warning"
          label={text.nextMistake}
          disabled={mistakes.length === 0}
          onClick={() => onStep(nextAmong(mistakes, step))}
        />
        <Button icon="close" label={text.close} onClick={onClose} />
      </div>
    </section>
  );
}
