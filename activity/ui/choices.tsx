import type { JSX } from "preact";

interface ChoicesProps {
  readonly name: string;
  readonly label: string;
  /** By value. */
  readonly choices: Readonly<Record<string, { readonly name: string; readonly hint?: string }>>;
  readonly chosen: string | undefined;
  readonly disabled: boolean;
  readonly onChoose: (value: string) => void;
}

/** One option as a row of radio buttons, over a line on the chosen one. */
export function Choices({
  name,
  label,
  choices,
  chosen = "",
  disabled,
  onChoose,
}: ChoicesProps): JSX.Element {
  return (
    <fieldset class="option" disabled={disabled}>
      <legend>{label}</legend>
      <div class="choices">
        {Object.entries(choices).map(([value, choice]) => (
          <label key={value}>
            <input type="radio" name={name} checked={chosen === value} onChange={() => onChoose(value)} />
            {choice.name}
          </label>
        ))}
      </div>
      <small>{choices[chosen]?.hint}</small>
    </fieldset>
  );
}
