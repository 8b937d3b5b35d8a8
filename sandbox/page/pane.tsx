import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ACCOUNTS, APPLICATION, USER_KEYS, type UserKey, VOICE_KEYS } from "../cast.ts";
import { sandboxText as text } from "../text.ts";
import { ChannelList } from "./chat/channel-list.tsx";
import { Chat } from "./chat/chat.tsx";
import { Client, ClientContext, useClient } from "./client.ts";
import type { Connection } from "./connection.ts";
import { Dialogs } from "./host/dialogs.tsx";
import { ActivityWindow } from "./host/window.tsx";
import type { PageOptions } from "./options.ts";
import { useAutomaticJoin } from "./project.tsx";
import { Avatar, Icon, Tool } from "./widgets.tsx";

interface HeaderProps {
  /** Those who have no pane, and so can be switched to. */
  readonly absent: readonly UserKey[];
  readonly onClose: (() => void) | null;
  onSwitch(user: UserKey): void;
}

interface PaneProps extends HeaderProps {
  readonly user: UserKey;
  readonly connection: Connection;
  readonly options: PageOptions;
  readonly front: boolean;
}

function Presence(): VNode {
  const { activity, presence } = useClient().view;
  const [size, most] = presence?.party?.size ?? [];
  const state = [presence?.state, size && most && text.pane.party(size, most)].filter(Boolean).join(" ");
  const parts = activity
    ? [text.pane.playing(APPLICATION.name), presence?.details, state]
    : [text.pane.online];
  const line = parts.filter(Boolean).join(" · ");
  return (
    <p class="presence" role="note" aria-label={text.pane.presence} title={line}>
      {line}
    </p>
  );
}

function VoiceControls(): VNode {
  const client = useClient();
  const { voice } = client.view;
  const onScreen = VOICE_KEYS.find((key) => key === client.channel.key);
  if (!voice || (onScreen && onScreen !== voice.channel.key))
    return (
      <Tool
        icon="voice"
        label={text.voice.join}
        caption={text.voice.join}
        onClick={() => client.do("joinVoice", onScreen ?? "voice")}
      />
    );
  return (
    <>
      <Tool
        icon="mic"
        label={text.voice.speak}
        caption={text.voice.speak}
        pressed={voice.speaking}
        onClick={() => client.do("speak", !voice.speaking)}
      />
      <Tool
        icon="voice"
        label={text.voice.leave}
        caption={text.voice.leave}
        onClick={() => client.do("leaveVoice")}
      />
    </>
  );
}

function Header({ absent, onSwitch, onClose }: HeaderProps): VNode {
  const client = useClient();
  const { user, view } = client;
  return (
    <header class="pane-header">
      <Avatar who={user} speaking={view.voice?.speaking} />
      <div class="identity">
        <select
          aria-label={text.pane.switchUser}
          value={user}
          onChange={({ currentTarget }) => onSwitch(USER_KEYS[currentTarget.selectedIndex] ?? user)}
        >
          {USER_KEYS.map((key) => (
            <option key={key} value={key} disabled={key !== user && !absent.includes(key)}>
              {ACCOUNTS[key].name}
            </option>
          ))}
        </select>
        <Presence />
      </div>
      {view.mayManage && (
        <Tool
          icon="settings"
          label={text.server.title}
          onClick={() => client.showDialog({ kind: "server" })}
        />
      )}
      <VoiceControls />
      {onClose && <Tool icon="close" label={text.pane.close(ACCOUNTS[user].name)} onClick={onClose} />}
    </header>
  );
}

function Failure(): VNode | null {
  const { failure } = useClient();
  if (!failure.value) return null;
  const dismiss = (): void => {
    failure.value = null;
  };
  return (
    <div class="failure" role="alert">
      <Icon name="alert" />
      <p>{failure.value}</p>
      <Tool icon="close" label={text.message.dismiss} onClick={dismiss} />
    </div>
  );
}

export function Pane({ user, connection, options, front, ...header }: PaneProps): VNode {
  const [client] = useState(() => new Client(user, connection, options));
  const { activity } = client;
  useAutomaticJoin(client, user === options.users[0]);
  const covered = activity !== null && client.layout.value !== "pip";
  return (
    <ClientContext.Provider value={client}>
      <section class="pane" aria-label={ACCOUNTS[user].name} data-user={user} data-front={front}>
        <Header {...header} />
        <div class="pane-body">
          <div class="workspace" data-covered={covered} inert={client.dialog.value !== null}>
            <ChannelList />
            <Chat />
          </div>
          {activity && <ActivityWindow key={activity.frameId} activity={activity} />}
          <Dialogs />
          <Failure />
        </div>
      </section>
    </ClientContext.Provider>
  );
}
