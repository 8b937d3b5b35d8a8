import type { VNode } from "preact";
import { APPLICATION, displayName } from "../../cast.ts";
import type { Embed } from "../../discord/message-body.ts";
import { sandboxText as text } from "../../text.ts";
import type { Invitation, SeenMessage } from "../../view.ts";
import { channelTitle, useClient } from "../client.ts";
import { Avatar, Icon, Tool } from "../widgets.tsx";
import { ComponentRow } from "./components.tsx";
import { Link, RichText, Time } from "./rich-text.tsx";

/** The page may be open under another name than the CDN's addresses have, and loads only from its own. */
const pathOf = (url: string): string => url.slice(new URL(url).origin.length);

function EmbedCard({ embed, files }: { embed: Embed; files: SeenMessage["attachments"] }): VNode {
  const image = files.find(({ url }) => url === embed.image?.url);
  const { author, title, description, fields, footer, timestamp, color } = embed;
  const borderLeftColor = color === undefined ? undefined : `#${color.toString(16).padStart(6, "0")}`;
  return (
    <div class="embed" style={{ borderLeftColor }}>
      {author && <p class="embed-author">{author.name}</p>}
      {title && (
        <h3>
          <RichText source={title} />
        </h3>
      )}
      {description && <RichText source={description} />}
      {fields && (
        <dl>
          {fields.map(({ name, value, inline }, at) => (
            <div key={at} data-inline={inline}>
              <dt>
                <RichText source={name} />
              </dt>
              <dd>
                <RichText source={value} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {image && (
        <a href={pathOf(image.url)} target="_blank" rel="noreferrer">
          <img
            src={pathOf(image.url)}
            alt={image.description ?? image.filename}
            width={image.width ?? undefined}
            height={image.height ?? undefined}
          />
        </a>
      )}
      {(footer || timestamp) && (
        <footer>
          {footer?.text}
          {footer && timestamp && " · "}
          {timestamp && <Time ms={Date.parse(timestamp)} format="t" />}
        </footer>
      )}
    </div>
  );
}

function InvitationCard({ invitation: { url, channel, expired } }: { invitation: Invitation }): VNode {
  const place = channel ? text.invitation.inChannel(channelTitle(channel)) : text.invitation.here;
  return (
    <fieldset class="invitation" aria-label={text.invitation.label}>
      <Avatar who="bot" />
      <p>
        <strong>{APPLICATION.name}</strong>
        {expired ? text.invitation.expired : place}
      </p>
      {!expired && (
        <Link url={url} look="button join">
          {text.invitation.join}
        </Link>
      )}
    </fieldset>
  );
}

export function Message({ message }: { message: SeenMessage }): VNode {
  const client = useClient();
  const { guild } = client.channel;
  const { author, command, content, invitations } = message;
  const name = displayName(guild, author);
  const remove = (): void => client.do("deleteMessage", message.id);
  // An address alone says nothing that its card does not.
  const onlyInvitation = invitations[0]?.url === content;
  return (
    <article
      class="message"
      aria-label={name}
      data-ephemeral={message.ephemeral}
      data-pinged={message.pinged.includes(client.user)}
    >
      {command && (
        <p class="cause">
          <Avatar who={command.user} />
          {displayName(guild, command.user)} {text.message.used} <span class="mention">/{command.name}</span>
        </p>
      )}
      <Avatar who={author} />
      <div class="message-body">
        <header>
          <strong>{name}</strong>
          {author === "bot" && <span class="app-tag">{text.message.app}</span>}
          <Time ms={message.createdAt} format="t" />
          {message.editedAt !== null && <span>{text.message.edited}</span>}
        </header>
        {message.loading && <p class="thinking">{text.message.thinking(name)}</p>}
        {content && !onlyInvitation && <RichText source={content} />}
        {message.embeds.map((embed, at) => (
          <EmbedCard key={at} embed={embed} files={message.attachments} />
        ))}
        {invitations.map((invitation) => (
          <InvitationCard key={invitation.url} invitation={invitation} />
        ))}
        {message.components.map((row, at) => (
          <ComponentRow key={at} message={message} row={row} />
        ))}
        {message.ephemeral && (
          <p class="ephemeral">
            <Icon name="eye" />
            {text.message.ephemeral} ·
            <button type="button" class="link" onClick={remove}>
              {text.message.dismiss}
            </button>
          </p>
        )}
      </div>
      {!message.ephemeral && (author === client.user || client.channel.mayModerate) && (
        <Tool icon="trash" label={text.message.remove} onClick={remove} />
      )}
    </article>
  );
}
