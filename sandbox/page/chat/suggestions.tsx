import type { VNode } from "preact";
import { sandboxText as text } from "../../text.ts";
import { Avatar } from "../widgets.tsx";
import type { Autocomplete } from "./autocomplete.ts";
import { type Help, type Suggestion, shownName } from "./slash.ts";

interface SuggestionsProps {
  readonly id: string;
  readonly help: Help;
  readonly choices: Autocomplete["choices"];
  readonly highlighted: number;
  onChoose(suggestion: Suggestion): void;
}

function whyNone(choices: Autocomplete["choices"]): string {
  if (choices === undefined) return text.composer.loadingOptions;
  return choices === null ? text.composer.optionsFailed : text.composer.noOptions;
}

export function Suggestions({
  id,
  help: { option, suggestions },
  choices,
  highlighted,
  onChoose,
}: SuggestionsProps): VNode {
  const heading = option
    ? `${shownName(option)}${option.required ? "" : ` (${text.composer.optional})`}: ${option.description}`
    : text.composer.commands;
  return (
    <div class="popover">
      <p class="popover-heading">
        <span>{heading}</span>
        {option && <kbd>{text.composer.enterToSend}</kbd>}
      </p>
      <div id={id} role="listbox" aria-label={text.composer.suggestions}>
        {suggestions.map((suggestion, at) => (
          <button
            key={at}
            id={`${id}-${at}`}
            type="button"
            class="suggestion"
            role="option"
            tabIndex={-1}
            aria-selected={at === highlighted}
            onClick={() => onChoose(suggestion)}
          >
            <Avatar who="bot" />
            <span>
              <strong>{suggestion.label}</strong> <small>{suggestion.hint}</small>
            </span>
          </button>
        ))}
      </div>
      {!option && suggestions.length === 0 && <p class="popover-heading">{text.composer.noCommands}</p>}
      {option?.autocomplete && suggestions.length === 0 && <p class="popover-heading">{whyNone(choices)}</p>}
    </div>
  );
}
