import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { FileProblem } from "../../shared/files/format.ts";
import type { Game } from "../../shared/games/contract.ts";
import { Icon } from "../art/icon.tsx";
import { explainProblem } from "./file-problems.ts";
import "./file-editor.css";

function selectProblem(editor: HTMLTextAreaElement, { line = 1, column = 1 }: FileProblem): void {
  const lines = editor.value.split("\n");
  const before = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")];
  const offset = before.join("\n").length;
  editor.focus();
  editor.setSelectionRange(offset, offset + 1);
  // Selecting does not scroll.
  editor.scrollTop = ((line - 0.5) / lines.length) * editor.scrollHeight - editor.clientHeight / 2;
}

interface FileEditorProps {
  readonly game: Game;
  readonly label: string;
  readonly placeholder?: string;
  readonly value: string;
  /** Draws each character in a square, as in a level. */
  readonly isGrid?: boolean | undefined;
  readonly problems: readonly FileProblem[];
  readonly onChange: (value: string) => void;
  readonly onDrop?: (file: File) => void;
  /** Told ahead of the problems. */
  readonly children?: ComponentChildren;
}

/** The text of a game's file, and its problems. Pressing a problem goes to its place. */
export function FileEditor(props: FileEditorProps): JSX.Element {
  const { game, label, placeholder = label, value, isGrid, problems, onChange, onDrop, children } = props;
  const editor = useRef<HTMLTextAreaElement>(null);
  return (
    <>
      <textarea
        ref={editor}
        class="file-editor"
        data-grid={isGrid}
        aria-label={label}
        placeholder={placeholder}
        value={value}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocorrect="off"
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        onDrop={(event) => {
          const file = event.dataTransfer?.files[0];
          if (file === undefined || onDrop === undefined) return;
          event.preventDefault();
          onDrop(file);
        }}
      />
      <div class="file-report" role="status">
        {children}
        {problems.map((problem) => (
          <button
            type="button"
            key={JSON.stringify(problem)}
            onClick={() => editor.current && selectProblem(editor.current, problem)}
          >
            <Icon name="warning" /> {explainProblem(game, problem)}
          </button>
        ))}
      </div>
    </>
  );
}
