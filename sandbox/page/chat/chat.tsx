import type { VNode } from "preact";
import { sandboxText as text } from "../../text.ts";
import { channelTitle, useClient } from "../client.ts";
import { ChannelIcon } from "../widgets.tsx";
import { Composer } from "./composer.tsx";
import { Message } from "./message.tsx";

const FIRST_COMMAND = "play";

function Welcome(): VNode {
  const client = useClient();
  const { channel } = client;
  const offer = channel.messages.length === 0 && channel.commands.some(({ name }) => name === FIRST_COMMAND);
  return (
    <div class="welcome">
      <span class="emblem">
        <ChannelIcon channel={channel} />
      </span>
      <h2>{text.channels.welcome(channelTitle(channel))}</h2>
      <p>{text.channels.about[channel.key]}</p>
      {offer && (
        <button
          type="button"
          class="button"
          data-style="accent"
          onClick={() => client.awaitAnswer(client.call("command", channel.key, FIRST_COMMAND, {}))}
        >
          {text.channels.tryCommand(FIRST_COMMAND)}
        </button>
      )}
    </div>
  );
}

export function Chat(): VNode {
  const { channel, waiting } = useClient();
  return (
    <div class="chat">
      <div class="scroller" key={channel.id}>
        <div>
          <Welcome />
          <div role="log" aria-label={text.message.list}>
            {channel.messages.map((message) => (
              <Message key={message.id} message={message} />
            ))}
          </div>
        </div>
      </div>
      <p class="waiting" role="status">
        {waiting.value > 0 && text.message.sending}
      </p>
      <Composer />
    </div>
  );
}
