import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { userWithId } from "../../cast.ts";
import type { Button, Row, Select } from "../../discord/message-body.ts";
import type { SelectOption } from "../../discord/selects.ts";
import { sandboxText as text } from "../../text.ts";
import type { SeenMessage } from "../../view.ts";
import { useClient } from "../client.ts";
import { Avatar, Icon } from "../widgets.tsx";
import { Link } from "./rich-text.tsx";

const BUTTON_STYLES: Readonly<Record<number, string>> = { 1: "primary", 3: "success", 4: "danger" };

function MessageButton({ messageId, button }: { messageId: string; button: Button }): VNode {
  const client = useClient();
  const { label, emoji, url, disabled, custom_id = "" } = button;
  const face = (
    <>
      {emoji && <span aria-hidden={Boolean(label)}>{emoji.id ? `:${emoji.name}:` : emoji.name}</span>}
      {label}
      {url && <Icon name="external" />}
    </>
  );
  if (url && !disabled)
    return (
      <Link url={url} look="button">
        {face}
      </Link>
    );
  return (
    <button
      type="button"
      class="button"
      data-style={BUTTON_STYLES[button.style]}
      disabled={disabled}
      onClick={() => client.awaitAnswer(client.call("click", messageId, custom_id))}
    >
      {face}
    </button>
  );
}

interface PickerProps {
  readonly messageId: string;
  readonly select: Select;
  readonly options: readonly SelectOption[];
}

function Picker({ messageId, select, options }: PickerProps): VNode {
  const client = useClient();
  /** Null while the list is closed. */
  const [picked, setPicked] = useState<string[] | null>(null);
  const prompt = select.placeholder ?? text.message.pick;
  const defaults = options.filter(({ isDefault }) => isDefault);
  const takesOne = select.max_values === 1;

  function toggle(values: string[], value: string): void {
    if (values.includes(value)) setPicked(values.filter((other) => other !== value));
    else setPicked(takesOne ? [value] : [...values, value]);
  }

  function confirm(values: string[]): void {
    setPicked(null);
    client.awaitAnswer(client.call("pick", messageId, select.custom_id, values));
  }

  return (
    <div class="picker">
      <button
        type="button"
        class="picker-toggle"
        title={prompt}
        aria-expanded={picked !== null}
        disabled={select.disabled}
        onClick={() => setPicked(picked ? null : defaults.map(({ value }) => value))}
      >
        {defaults.length > 0 ? <strong>{defaults.map(({ label }) => label).join(", ")}</strong> : prompt}
        <Icon name="chevron" />
      </button>
      {picked && (
        <fieldset aria-label={prompt}>
          {options.map(({ value, label, description }) => {
            const checked = picked.includes(value);
            const user = userWithId(value);
            return (
              <label key={value}>
                {select.type === 5 && user && <Avatar who={user} />}
                <span>
                  {label} {description && <small>{description}</small>}
                </span>
                <input
                  type="checkbox"
                  checked={checked}
                  disabled={!checked && !takesOne && picked.length >= select.max_values}
                  onChange={() => toggle(picked, value)}
                />
              </label>
            );
          })}
          <button
            type="button"
            class="button"
            data-style="primary"
            disabled={picked.length < select.min_values}
            onClick={() => confirm(picked)}
          >
            {text.message.confirm}
          </button>
        </fieldset>
      )}
    </div>
  );
}

export function ComponentRow({ message: { id, options }, row }: { message: SeenMessage; row: Row }): VNode {
  return (
    <div class="row">
      {row.components.map((component, at) =>
        component.type === 2 ? (
          <MessageButton key={at} messageId={id} button={component} />
        ) : (
          <Picker
            key={component.custom_id}
            messageId={id}
            select={component}
            options={options[component.custom_id] ?? []}
          />
        ),
      )}
    </div>
  );
}
