// The dialogs that Discord draws over an Activity at its request.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { ChannelKey } from "../../cast.ts";
import { parseDiscordLink } from "../../links.ts";
import { sandboxText as text } from "../../text.ts";
import { channelTitle, type Dialog, useClient } from "../client.ts";
import { ChannelIcon, Tool } from "../widgets.tsx";
import { ServerSettings } from "./server-settings.tsx";

function Modal({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const client = useClient();
  const box = useRef<HTMLDivElement>(null);
  const close = (): void => client.showDialog(null);
  useEffect(() => box.current?.focus(), []);
  return (
    <div class="backdrop">
      <div
        ref={box}
        class="dialog"
        role="dialog"
        aria-label={title}
        tabIndex={-1}
        onKeyDown={({ key }) => key === "Escape" && close()}
      >
        <header>
          <h2>{title}</h2>
          <Tool icon="close" label={text.dialogs.close} onClick={close} />
        </header>
        {children}
      </div>
    </div>
  );
}

function Destinations({ onSend }: { onSend(channel: ChannelKey): void }): VNode {
  const client = useClient();

  function send(channel: ChannelKey): void {
    onSend(channel);
    client.showDialog(null);
  }

  return (
    <ul class="destinations">
      {client.view.channels.map((channel) => (
        <li key={channel.id}>
          <ChannelIcon channel={channel} />
          <span>
            {channel.name} <small>{channel.guild?.name}</small>
          </span>
          <button
            type="button"
            class="button"
            aria-label={text.dialogs.sendTo(channelTitle(channel))}
            onClick={() => send(channel.key)}
          >
            {text.dialogs.send}
          </button>
        </li>
      ))}
    </ul>
  );
}

function Share({ dialog: { message, link, finish } }: { dialog: Extract<Dialog, { kind: "share" }> }): VNode {
  const client = useClient();

  function send(channel: ChannelKey): void {
    client.do("say", channel, `${message}\n${link}`);
    finish("sent");
  }

  function copy(): void {
    // Where the browser withholds the clipboard, the link stays on screen to be selected.
    navigator.clipboard.writeText(link).then(
      () => {
        finish("copied");
        client.showDialog(null);
      },
      () => {
        client.failure.value = text.failures.noClipboard;
      },
    );
  }

  return (
    <Modal title={text.dialogs.share}>
      <p>{message}</p>
      <code>{link}</code>
      <Destinations onSend={send} />
      <button type="button" class="button" data-style="primary" onClick={copy}>
        {text.dialogs.copy}
      </button>
    </Modal>
  );
}

function External({ dialog: { url, finish } }: { dialog: Extract<Dialog, { kind: "external" }> }): VNode {
  const client = useClient();

  function open(): void {
    const link = parseDiscordLink(url);
    finish("opened");
    client.showDialog(null);
    if (link) client.follow(link, url);
    else window.open(url, "_blank", "noopener,noreferrer");
  }

  return (
    <Modal title={text.dialogs.external}>
      <p>{text.dialogs.externalHint}</p>
      <code>{url}</code>
      <button type="button" class="button" data-style="primary" onClick={open}>
        {text.dialogs.open}
      </button>
    </Modal>
  );
}

function Consent({ dialog: { scopes, finish } }: { dialog: Extract<Dialog, { kind: "consent" }> }): VNode {
  const client = useClient();

  function authorize(): void {
    finish("authorized");
    client.showDialog(null);
  }

  return (
    <Modal title={text.dialogs.consent}>
      <p>{text.dialogs.consentHint}</p>
      <code>{scopes.join(", ")}</code>
      <button type="button" class="button" data-style="primary" onClick={authorize}>
        {text.dialogs.authorize}
      </button>
    </Modal>
  );
}

export function Dialogs(): VNode | null {
  const client = useClient();
  const dialog = client.dialog.value;
  if (!dialog) return null;
  if (dialog.kind === "consent") return <Consent dialog={dialog} />;
  if (dialog.kind === "server")
    return (
      <Modal title={text.server.title}>
        <ServerSettings />
      </Modal>
    );
  if (dialog.kind === "share") return <Share dialog={dialog} />;
  if (dialog.kind === "external") return <External dialog={dialog} />;
  return (
    <Modal title={text.dialogs.invite}>
      <p>{text.dialogs.inviteHint}</p>
      <Destinations onSend={(channel) => client.do("sendInvite", channel)} />
    </Modal>
  );
}
