import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { displayName, type UserKey } from "../../cast.ts";
import type { Button, Row, UserSelect } from "../../discord/message-body.ts";
import { sandboxText as text } from "../../text.ts";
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

function UserPicker({ messageId, select }: { messageId: string; select: UserSelect }): VNode {
  const client = useClient();
  /** Null while the list is closed. */
  const [picked, setPicked] = useState<UserKey[] | null>(null);
  const { guild, members } = client.channel;
  const prompt = select.placeholder ?? text.message.pickUsers;

  function confirm(users: UserKey[]): void {
    setPicked(null);
    client.awaitAnswer(client.call("pickUsers", messageId, users, select.custom_id));
  }

  return (
    <div class="picker">
      <button
        type="button"
        class="picker-toggle"
        aria-expanded={picked !== null}
        disabled={select.disabled}
        onClick={() => setPicked(picked ? null : [])}
      >
        {prompt}
        <Icon name="chevron" />
      </button>
      {picked && (
        <fieldset aria-label={prompt}>
          {members
            .filter((who) => who !== "bot")
            .map((user) => {
              const checked = picked.includes(user);
              return (
                <label key={user}>
                  <Avatar who={user} />
                  {displayName(guild, user)}
                  <input
                    type="checkbox"
                    checked={checked}
                    disabled={!checked && picked.length >= select.max_values}
                    onChange={() =>
                      setPicked(checked ? picked.filter((other) => other !== user) : [...picked, user])
                    }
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

export function ComponentRow({ messageId, row }: { messageId: string; row: Row }): VNode {
  return (
    <div class="row">
      {row.components.map((component, at) =>
        component.type === 2 ? (
          <MessageButton key={at} messageId={messageId} button={component} />
        ) : (
          <UserPicker key={at} messageId={messageId} select={component} />
        ),
      )}
    </div>
  );
}
