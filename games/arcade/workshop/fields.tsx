// The fields that stand inside a sentence. Each has a label for screen readers.
import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { oneLine } from "../rules/format/values.ts";
import { workshopText } from "../text/workshop.ts";

const text = workshopText.fields;

export interface Editing<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface FieldProps<Value> extends Editing<Value> {
  readonly label: string;
}

/** Puts each slot where the catalogue's sentence has its `{name}`. */
export function Sentence({
  words,
  ...slots
}: { readonly words: string } & Readonly<Record<string, ComponentChildren>>): JSX.Element {
  const parts = words.split(/\{(\w+)\}/);
  return (
    <span class="sentence">
      {parts.map((part, index) => (index % 2 === 0 ? part : <Fragment key={part}>{slots[part]}</Fragment>))}
    </span>
  );
}

interface ChoiceProps<Value extends string> extends FieldProps<Value> {
  readonly among: readonly Value[];
  /** Without it, each choice is shown as it is. */
  readonly names?: Readonly<Partial<Record<Value, string>>>;
}

export function Choice<Value extends string>({
  label,
  value,
  among,
  names,
  onChange,
}: ChoiceProps<Value>): JSX.Element {
  // A file may hold a value that the forms do not offer.
  const choices = among.includes(value) ? among : [...among, value];
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex] ?? value)}
    >
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {names?.[choice] ?? choice}
        </option>
      ))}
    </select>
  );
}

/** Offers every choice that the catalogue names. */
export function NamedChoice<Value extends string>(
  props: FieldProps<Value> & { readonly names: Readonly<Record<Value, string>> },
): JSX.Element {
  return <Choice {...props} among={Object.keys(props.names) as Value[]} />;
}

interface Reading<Value> {
  /** Without it, the field goes back to what it held before, and not to what was typed on the way. */
  readonly value?: Value;
  readonly complaint?: string;
}

interface TypedProps<Value> extends FieldProps<Value> {
  readonly read: (typed: string) => Reading<Value>;
  readonly attributes: Pick<
    JSX.IntrinsicElements["input"],
    "class" | "inputMode" | "maxLength" | "placeholder"
  >;
}

interface Typing<Value> extends Reading<Value> {
  /** Null once the focus has left. */
  readonly typed: string | null;
}

const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: "nearest" });

/** Shows exactly what is typed until the focus leaves. It passes on only what is fit for a map, and says when that differs. */
function TypedField<Value>({ label, value, onChange, read, attributes }: TypedProps<Value>): JSX.Element {
  const before = useRef(value);
  const [latest, setLatest] = useState<Typing<Value> | null>(null);
  // Any other value has come from elsewhere, such as an undo.
  const { typed = null, complaint } = (latest?.value === value && latest) || {};
  function type(typed: string): void {
    const { value: next = before.current, complaint } = read(typed);
    setLatest({ typed, value: next, complaint });
    if (next !== value) onChange(next);
  }
  return (
    <>
      <input
        {...attributes}
        type="text"
        aria-label={label}
        aria-invalid={complaint !== undefined && typed !== null}
        autocomplete="off"
        autocapitalize="off"
        value={typed ?? String(value)}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onFocus={() => {
          before.current = value;
        }}
        onBlur={() => setLatest({ typed: null, value, complaint })}
      />
      {complaint !== undefined && (
        <small ref={reveal} class="complaint" role="alert">
          {complaint} {text.now(String(value))}
        </small>
      )}
    </>
  );
}

export interface Range {
  readonly min: number;
  readonly max: number;
  readonly isWhole?: boolean;
}

export function NumberField({
  range,
  ...field
}: FieldProps<number> & { readonly range: Range }): JSX.Element {
  const { min, max, isWhole } = range;
  function read(typed: string): Reading<number> {
    const value = typed.trim() === "" ? Number.NaN : Number(typed.replace(",", "."));
    const complaint = (isWhole ? text.wholeRange : text.range)(min, max);
    if (Number.isNaN(value)) return { complaint };
    const nearest = Math.max(min, Math.min(max, isWhole ? Math.round(value) : value));
    return nearest === value ? { value } : { value: nearest, complaint };
  }
  // A phone's number pad has no minus sign.
  return (
    <TypedField
      {...field}
      read={read}
      attributes={{ class: "number", inputMode: min < 0 ? "text" : "decimal" }}
    />
  );
}

interface TextProps extends FieldProps<string> {
  readonly maxLength: number;
  readonly placeholder?: string;
  readonly complain?: (value: string) => string | null;
}

export function TextField({ maxLength, placeholder, complain, ...field }: TextProps): JSX.Element {
  function read(typed: string): Reading<string> {
    const value = oneLine(typed);
    const complaint = complain?.(value);
    return complaint ? { complaint } : { value };
  }
  return <TypedField {...field} read={read} attributes={{ class: "words", maxLength, placeholder }} />;
}

export function ColourField({ label, value, onChange }: FieldProps<string>): JSX.Element {
  return (
    <input
      type="color"
      aria-label={label}
      value={value}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}
