// What a server's manager does in Discord itself: events, channels and roles.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { HOME_GUILD } from "../../cast.ts";
import type { ScheduledEvent } from "../../discord/entities.ts";
import { sandboxText } from "../../text.ts";
import { Time } from "../chat/rich-text.tsx";
import { useClient } from "../client.ts";
import { ChannelIcon, Tool } from "../widgets.tsx";

const text = sandboxText.server;
const STARTS_IN_MS = 60_000;

function EventEntry({
  event: { id, name, status, startsAt, weeklySince },
}: {
  event: ScheduledEvent;
}): VNode {
  const client = useClient();
  const isRunning = status === "active";
  return (
    <li>
      <span>
        {name}
        <small>
          {isRunning ? text.running : <Time ms={startsAt} format="R" />}
          {weeklySince !== null && ` · ${text.weekly}`}
        </small>
      </span>
      <button
        type="button"
        class="button"
        onClick={() => client.do(isRunning ? "endEvent" : "startEvent", id)}
      >
        {isRunning ? text.end : text.start}
      </button>
      <Tool icon="trash" label={text.remove(name)} onClick={() => client.do("deleteEvent", id)} />
    </li>
  );
}

function NewEvent(): VNode {
  const client = useClient();
  const [name, setName] = useState<string>(text.defaultName);
  const [isInVoice, setInVoice] = useState(true);
  const [isWeekly, setWeekly] = useState(false);

  function create(submit: Event): void {
    submit.preventDefault();
    client.do("createEvent", name, { where: isInVoice ? "voice" : null, startsInMs: STARTS_IN_MS, isWeekly });
  }

  return (
    <form onSubmit={create}>
      <input
        aria-label={text.name}
        maxLength={100}
        value={name}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
      />
      <select
        aria-label={text.where}
        onChange={({ currentTarget }) => setInVoice(currentTarget.selectedIndex === 0)}
      >
        <option>{text.inVoice}</option>
        <option>{text.external}</option>
      </select>
      <label>
        <input type="checkbox" checked={isWeekly} onChange={() => setWeekly(!isWeekly)} /> {text.weekly}
      </label>
      <button type="submit" class="button" data-style="primary" disabled={name.trim() === ""}>
        {text.create}
      </button>
    </form>
  );
}

export function ServerSettings(): VNode {
  const client = useClient();
  const { events, channels, roles } = client.view;
  return (
    <div class="server-settings">
      <h3>{text.events}</h3>
      <ul>
        {events.map((event) => (
          <EventEntry key={event.id} event={event} />
        ))}
      </ul>
      <NewEvent />
      <h3>{text.channels}</h3>
      <ul>
        {channels
          .filter(({ guild, kind }) => guild?.id === HOME_GUILD.id && kind !== "thread")
          .map((channel) => (
            <li key={channel.id}>
              <ChannelIcon channel={channel} />
              <span>{channel.name}</span>
              <label>
                <input
                  type="checkbox"
                  checked={channel.botMayPost}
                  onChange={() => client.do("letBotPost", channel.key, !channel.botMayPost)}
                />{" "}
                {text.botMayPost}
              </label>
              <Tool
                icon="trash"
                label={text.remove(channel.name)}
                onClick={() => client.do("deleteChannel", channel.key)}
              />
            </li>
          ))}
      </ul>
      <h3>{text.roles}</h3>
      <ul>
        {roles
          .filter(({ isDeletable }) => isDeletable)
          .map(({ id, name }) => (
            <li key={id}>
              <span>{name}</span>
              <Tool icon="trash" label={text.remove(name)} onClick={() => client.do("deleteRole", name)} />
            </li>
          ))}
      </ul>
    </div>
  );
}
