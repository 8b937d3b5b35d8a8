import { Button, FileEditor } from "moulin/game/ui";
import type { JSX } from "preact";
import { game } from "../game.ts";
import { workshopText } from "../text/workshop.ts";
import { type Draft, discardText, isApart, textOf, typeText } from "./draft.ts";
import type { Editing } from "./fields.tsx";

const text = workshopText.json;

export function JsonView({ value: draft, onChange }: Editing<Draft>): JSX.Element {
  const problems = draft.typed?.problems.length ? draft.typed.problems : draft.remarks;
  return (
    <>
      <FileEditor
        game={game}
        label={text.label}
        value={textOf(draft)}
        problems={problems}
        onChange={(typed) => onChange(typeText(draft, typed))}
      />
      {isApart(draft) ? (
        <Button icon="undo" label={text.discard} onClick={() => onChange(discardText(draft))} />
      ) : (
        <small>{text.good}</small>
      )}
    </>
  );
}
