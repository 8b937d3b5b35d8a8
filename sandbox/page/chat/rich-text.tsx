import { type ComponentChildren, h, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { accountWithId, displayName } from "../../cast.ts";
import { parseDiscordLink } from "../../links.ts";
import { sandboxText as text } from "../../text.ts";
import { useClient } from "../client.ts";
import { parseMarkdown, type Span } from "./markdown.ts";

const DATE_FORMATS: Readonly<Record<string, Intl.DateTimeFormatOptions>> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  F: { dateStyle: "full", timeStyle: "short" },
};

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

function RelativeTime({ ms }: { ms: number }): VNode {
  const { connection } = useClient();
  const [now, setNow] = useState(connection.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(connection.now()), 1000);
    return () => clearInterval(timer);
  }, [connection]);
  const [unit, unitMs] =
    UNITS.find(([, length]) => Math.abs(ms - now) >= length) ?? (["second", 1000] as const);
  return <time>{new Intl.RelativeTimeFormat("en").format(Math.round((ms - now) / unitMs), unit)}</time>;
}

/** `format` is a letter of Discord's `<t:seconds:format>`. */
export function Time({ ms, format }: { ms: number; format: string }): VNode {
  if (format === "R") return <RelativeTime ms={ms} />;
  return (
    <time>
      {new Date(ms).toLocaleString("en", DATE_FORMATS[format] ?? { dateStyle: "long", timeStyle: "short" })}
    </time>
  );
}

/** Discord's own addresses get no `href`, so that no kind of click can leave the sandbox for them. */
export function Link({
  url,
  look,
  children,
}: {
  url: string;
  look: string;
  children: ComponentChildren;
}): VNode {
  const client = useClient();
  const link = parseDiscordLink(url);
  if (!link)
    return (
      <a class={look} href={url} target="_blank" rel="noopener noreferrer">
        {children}
      </a>
    );
  return (
    <button type="button" class={look} onClick={() => client.follow(link, url)}>
      {children}
    </button>
  );
}

function Inline({ span }: { span: Span }): ComponentChildren {
  const { channel, view } = useClient();
  switch (span.kind) {
    case "text":
      return span.text;
    case "code":
      return <code>{span.text}</code>;
    case "styled":
      return h(span.style, null, inlines(span.spans));
    case "link":
      return (
        <Link url={span.url} look="link">
          {inlines(span.spans)}
        </Link>
      );
    case "time":
      return <Time ms={span.ms} format={span.format} />;
    case "command":
      return <span class="mention">/{span.name}</span>;
    case "user": {
      const who = accountWithId(span.id);
      return <span class="mention">@{who ? displayName(channel.guild, who) : text.message.unknownUser}</span>;
    }
    case "role": {
      const role = view.roles.find(({ id }) => id === span.id);
      return <span class="mention">@{role?.name ?? text.message.unknownRole}</span>;
    }
    case "channel": {
      const named = view.channels.find(({ id }) => id === span.id);
      return <span class="mention">#{named?.name ?? text.message.unknownChannel}</span>;
    }
  }
}

function inlines(spans: readonly Span[]): VNode[] {
  return spans.map((span, at) => <Inline key={at} span={span} />);
}

export function RichText({ source }: { source: string }): VNode {
  return (
    <div class="rich-text">
      {parseMarkdown(source).map(({ kind, spans }, at) => (
        <p key={at} data-line={kind}>
          {inlines(spans)}
        </p>
      ))}
    </div>
  );
}
