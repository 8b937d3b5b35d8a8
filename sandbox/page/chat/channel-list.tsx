import type { VNode } from "preact";
import { displayName, HOME_GUILD, OTHER_GUILD, USER_KEYS } from "../../cast.ts";
import { sandboxText as text } from "../../text.ts";
import type { ChannelView } from "../../view.ts";
import { useClient } from "../client.ts";
import { Avatar, ChannelIcon, Icon } from "../widgets.tsx";

function VoiceMembers({ channel }: { channel: ChannelView }): VNode | null {
  const { users } = useClient().snapshot;
  const present = USER_KEYS.filter((user) => users[user].voice?.channel.id === channel.id);
  if (present.length === 0) return null;
  return (
    <ul class="voice-members" aria-label={text.voice.members}>
      {present.map((user) => (
        <li key={user}>
          <Avatar who={user} speaking={users[user].voice?.speaking} />
          {displayName(HOME_GUILD, user)}
          {users[user].voice?.speaking && (
            <span role="img" aria-label={text.voice.speaking}>
              <Icon name="mic" />
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}

function ChannelEntry({ channel }: { channel: ChannelView }): VNode {
  const client = useClient();
  const news = client.newsIn(channel);
  return (
    <>
      <button
        type="button"
        class="channel"
        aria-current={channel.key === client.channel.key}
        onClick={() => client.openChannel(channel.key)}
      >
        <ChannelIcon channel={channel} />
        {channel.name}
        {news && <span class="news" data-news={news} role="img" aria-label={text.channels[news]} />}
      </button>
      <VoiceMembers channel={channel} />
    </>
  );
}

export function ChannelList(): VNode {
  const { channels } = useClient().view;
  return (
    <nav class="channels" aria-label={text.channels.label}>
      {[HOME_GUILD, OTHER_GUILD, null].map((guild) => (
        <div key={guild?.id} class="channel-group">
          <h2>
            {guild?.name ?? text.channels.direct}{" "}
            {guild?.hasBot === false && <small>{text.channels.noBot}</small>}
          </h2>
          {channels
            .filter((channel) => channel.guild?.id === guild?.id)
            .map((channel) => (
              <ChannelEntry key={channel.id} channel={channel} />
            ))}
        </div>
      ))}
    </nav>
  );
}
