// What the leaderboard and the stats share.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ProblemText } from "../../assets/text/en/activity.ts";
import type { RecordsRequest } from "../../shared/records.ts";
import { Icon } from "../art/icon.tsx";
import type { Party } from "../session/party.ts";
import { Button, Notice } from "../ui/parts.tsx";
import { codeOf, describe } from "../ui/problem.ts";
import { recordsText as text } from "./text.ts";

/** `<bdi>`, for where there can be no element. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

interface Answer<Body> {
  /** The last one stays until the next comes, so that the controls keep their focus. */
  readonly body: Body | null;
  readonly isStale: boolean;
  /** What to show while there is no answer, or after a refusal. */
  readonly status: JSX.Element | null;
}

export function useAnswer<Body>(party: Party, request: RecordsRequest): Answer<Body> {
  const [attempt, setAttempt] = useState(0);
  const [answer, setAnswer] = useState<{ key: string; body: Body | null; refusal?: ProblemText }>({
    key: "",
    body: null,
  });
  const key = JSON.stringify([request, attempt]);
  useEffect(() => {
    let isWanted = true;
    party.lobby.matchRequest(request).then(
      (body) => isWanted && setAnswer({ key, body: body as Body }),
      (error: unknown) => isWanted && setAnswer({ key, body: null, refusal: describe(codeOf(error)) }),
    );
    return () => {
      isWanted = false;
    };
  }, [party, key]);
  const { body, refusal } = answer;
  const isStale = answer.key !== key;
  const status =
    refusal && !isStale ? (
      <>
        <Notice text={refusal} />
        <Button icon="reload" label={text.retry} onClick={() => setAttempt(attempt + 1)} />
      </>
    ) : (
      <p class="muted">{text.loading}</p>
    );
  return { body, isStale, status: body === null ? status : null };
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value | undefined;
  readonly choices: readonly (readonly [value: Value, name: string])[];
  readonly onChoose: (value: Value) => void;
}

export function Switch<Value extends string>({
  label,
  value,
  choices,
  onChoose,
}: ChoiceProps<Value>): JSX.Element {
  return (
    <div class="choices" role="radiogroup" aria-label={label}>
      {choices.map(([each, name]) => (
        <label key={each}>
          <input
            type="radio"
            name={`records ${label}`}
            checked={each === value}
            onChange={() => onChoose(each)}
          />
          {name}
        </label>
      ))}
    </div>
  );
}

export function Menu<Value extends string>({
  label,
  value,
  choices,
  onChoose,
}: ChoiceProps<Value>): JSX.Element {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onChoose(currentTarget.value as Value)}
    >
      {choices.map(([each, name]) => (
        <option key={each} value={each}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function Place({ place }: { readonly place: number | null }): JSX.Element {
  return (
    <span class="record-place" data-place={place}>
      {place === null ? text.noPlace : text.place(place)}
    </span>
  );
}

export function Invitation({ words }: { readonly words: string }): JSX.Element {
  return (
    <p class="records-empty">
      <Icon name="trophy" size={48} />
      {words}
    </p>
  );
}
