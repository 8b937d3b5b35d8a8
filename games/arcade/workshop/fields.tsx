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

type Reading<Value> = { readonly value: Value } | { readonly complaint: string };

interface TypedProps<Value> extends FieldProps<Value> {
  readonly read: (typed: string) => Reading<Value>;
  /** Leaving it with a complaint brings back what it held before, not what was typed on the way. */
  readonly reverts?: boolean;
  readonly attributes: Pick<
    JSX.IntrinsicElements["input"],
    "class" | "inputMode" | "maxLength" | "placeholder"
  >;
}

/** Shows exactly what is typed until the focus leaves, and passes on only what is fit for a map. */
function TypedField<Value>({
  label,
  value,
  onChange,
  read,
  reverts,
  attributes,
}: TypedProps<Value>): JSX.Element {
  const before = useRef(value);
  const [typing, setTyping] = useState<{ readonly typed: string; readonly value: Value } | null>(null);
  // Any other value has come from elsewhere, such as an undo.
  const typed = typing?.value === value ? typing.typed : null;
  const reading = typed === null ? { value } : read(typed);
  function type(typed: string): void {
    const next = read(typed);
    setTyping({ typed, value: "value" in next ? next.value : value });
    if ("value" in next && next.value !== value) onChange(next.value);
  }
  return (
    <>
      <input
        {...attributes}
        type="text"
        aria-label={label}
        aria-invalid={"complaint" in reading}
        autocomplete="off"
        autocapitalize="off"
        value={typed ?? String(value)}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onFocus={() => {
          before.current = value;
        }}
        onBlur={() => {
          if (reverts && "complaint" in reading && before.current !== value) onChange(before.current);
          setTyping(null);
        }}
      />
      {"complaint" in reading && (
        <small class="complaint" role="alert">
          {reading.complaint}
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
    if (value >= min && value <= max && (!isWhole || Number.isInteger(value))) return { value };
    return { complaint: (isWhole ? text.wholeRange : text.range)(min, max) };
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
  return (
    <TypedField {...field} read={read} reverts attributes={{ class: "words", maxLength, placeholder }} />
  );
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
