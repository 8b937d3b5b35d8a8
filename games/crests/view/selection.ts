import { playSound, type Tune } from "moulin/game/ui";
import { useState } from "preact/hooks";
import { legalCells } from "../rules/state.ts";
import { crestsText as text } from "../text/view.ts";
import { explainRefusal, type Story } from "./narration.ts";

const REFUSED: Tune = { notes: [-10, -13], noteSeconds: 0.05, volume: 0.4 };

export interface Selection {
  readonly playable: readonly number[];
  readonly selected: number | null;
  /** What the last choice came to, if it was not a move. */
  readonly remark: { readonly words: string; readonly isRefusal: boolean } | null;
  choose(cell: number): void;
}

/** The first choice of a cell selects it, and the second plays it. `play` returns the code of a refusal. */
export function useSelection(
  story: Story,
  mayPlay: boolean,
  play: (cell: number) => string | null,
): Selection {
  const { world, state } = story;
  const [choice, setChoice] = useState({ state, cell: -1, refusal: null as string | null });
  const playable = mayPlay ? legalCells(world, state) : [];
  // A choice lasts only as long as the position in which it was made.
  const { cell, refusal } = choice.state === state ? choice : { cell: -1, refusal: null };
  const selected = refusal === null && playable.includes(cell) ? cell : null;
  const tile = world.layout[selected ?? -1];
  const words = refusal === null ? tile && text.confirm(tile) : explainRefusal(story, cell, refusal);

  function choose(chosen: number): void {
    const isSelecting = playable.includes(chosen) && chosen !== selected;
    const code = isSelecting ? null : play(chosen);
    setChoice({ state, cell: isSelecting || code !== null ? chosen : -1, refusal: code });
    if (isSelecting || code !== null) playSound(isSelecting ? "click" : REFUSED);
  }

  return { playable, selected, remark: words ? { words, isRefusal: refusal !== null } : null, choose };
}
