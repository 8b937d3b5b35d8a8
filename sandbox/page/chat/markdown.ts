// The part of Discord's markdown that bots commonly write. Whatever is not markup stays plain text.
import { BARE_LINK } from "../../links.ts";

export type Style = "strong" | "em" | "u" | "s";

export type Span =
  | { readonly kind: "text" | "code"; readonly text: string }
  | { readonly kind: "styled"; readonly style: Style; readonly spans: readonly Span[] }
  | { readonly kind: "link"; readonly url: string; readonly spans: readonly Span[] }
  | { readonly kind: "user" | "role" | "channel"; readonly id: string }
  | { readonly kind: "command"; readonly name: string }
  | { readonly kind: "time"; readonly ms: number; readonly format: string };

export interface Line {
  readonly kind: "plain" | "heading" | "subtext" | "quote" | "item";
  readonly spans: readonly Span[];
}

type Rule = readonly [RegExp, (first: string, second: string) => Span];

const plain = (text: string): Span => ({ kind: "text", text });
const bareLink = (url: string): Span => ({ kind: "link", url, spans: [plain(url)] });

function styled(style: Style): Rule[1] {
  return (inner) => ({ kind: "styled", style, spans: parseSpans(inner) });
}

const RULES: readonly Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, plain],
  [/`([^`]+)`/y, (text) => ({ kind: "code", text })],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, styled("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/y, styled("u")],
  [/~~((?:\\.|[^\\])+?)~~/y, styled("s")],
  [/\*(?!\s)((?:\\.|[^\\*])+)\*/y, styled("em")],
  [/\b_((?:\\.|[^\\_])+)_\b/y, styled("em")],
  [/<@!?(\d+)>/y, (id) => ({ kind: "user", id })],
  [/<@&(\d+)>/y, (id) => ({ kind: "role", id })],
  [/<#(\d+)>/y, (id) => ({ kind: "channel", id })],
  [/<\/([^:>]+):\d+>/y, (name) => ({ kind: "command", name })],
  [
    /<t:(\d{1,12})(?::([tTdDfFR]))?>/y,
    (seconds, format) => ({ kind: "time", ms: Number(seconds) * 1000, format }),
  ],
  [
    /\[((?:\\.|[^\\\]])+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y,
    (label, url) => ({ kind: "link", url, spans: parseSpans(label) }),
  ],
  [/<(https?:\/\/[^\s<>]+)>/y, bareLink],
  [new RegExp(`(${BARE_LINK.source})`, "y"), bareLink],
];

const LINE_MARKS = [
  ["subtext", /^-# /],
  ["heading", /^#{1,3} /],
  ["quote", /^> /],
  ["item", /^[-*] /],
] as const;

function spanAt(source: string, at: number): { span: Span; length: number } {
  for (const [pattern, make] of RULES) {
    pattern.lastIndex = at;
    const match = pattern.exec(source);
    if (match) return { span: make(match[1] ?? "", match[2] ?? ""), length: match[0].length };
  }
  return { span: plain(source.charAt(at)), length: 1 };
}

function parseSpans(source: string): Span[] {
  const spans: Span[] = [];
  for (let at = 0; at < source.length; ) {
    const { span, length } = spanAt(source, at);
    const last = spans.at(-1);
    if (span.kind === "text" && last?.kind === "text") spans[spans.length - 1] = plain(last.text + span.text);
    else spans.push(span);
    at += length;
  }
  return spans;
}

export function parseMarkdown(source: string): Line[] {
  return source.split("\n").map((line) => {
    const [kind, mark] = LINE_MARKS.find(([, pattern]) => pattern.test(line)) ?? (["plain", ""] as const);
    return { kind, spans: parseSpans(line.replace(mark, "")) };
  });
}
