import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { explainProblem } from "../../../../assets/text/files.ts";
import { workshopText } from "../../../../assets/text/workshop.ts";
import type { FileProblem } from "../../../../shared/files/format.ts";
import { Icon } from "../../../art/icon.tsx";
import { selectProblem } from "../../../screens/file-choice.tsx";
import { Button } from "../../../screens/parts.tsx";
import { type Draft, discardText, isApart, textOf, typeText } from "./draft.ts";
import type { Editing } from "./fields.tsx";

const text = workshopText.json;

interface JsonEditorProps extends Editing<string> {
  readonly label: string;
  readonly problems: readonly FileProblem[];
}

/** A text and its problems. Pressing a problem goes to its place. */
export function JsonEditor({ label, value, onChange, problems }: JsonEditorProps): JSX.Element {
  const editor = useRef<HTMLTextAreaElement>(null);
  return (
    <>
      <textarea
        ref={editor}
        class="file-editor workshop-json"
        aria-label={label}
        placeholder={label}
        value={value}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocorrect="off"
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <div class="file-report" role="status">
        {problems.map((problem) => (
          <button
            type="button"
            key={JSON.stringify(problem)}
            onClick={() => selectProblem(editor.current, problem)}
          >
            <Icon name="warning" /> {explainProblem("arcade", problem)}
          </button>
        ))}
      </div>
    </>
  );
}

export function JsonView({ value: draft, onChange }: Editing<Draft>): JSX.Element {
  const problems = draft.typed?.problems.length ? draft.typed.problems : draft.remarks;
  return (
    <>
      <JsonEditor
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
