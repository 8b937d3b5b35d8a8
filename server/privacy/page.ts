import { WORDS } from "../../assets/text/words.ts";
import { DAY_MS } from "../../shared/clock.ts";
import type { Language } from "../../shared/language.ts";
import type { PrivacySection } from "../../shared/privacy.ts";
import type { Settings } from "../settings/settings.ts";

const STYLE = `
body { max-width: 44rem; margin: auto; padding: 1.5rem 1rem 3rem; background: #fbf1d8; color: #33241b; font: 1rem/1.55 system-ui, sans-serif }
h1 { margin: 0; padding-bottom: .5rem; border-bottom: 4px solid #33241b } h2 { margin: 2rem 0 .5rem; font-size: 1.2rem }
table { border-collapse: collapse } td { padding: .5rem 0; border-top: 1px solid #d9c79c; vertical-align: top }
td + td { width: 34%; padding-left: 1rem; font-weight: 600 } a { color: #1d5288; overflow-wrap: anywhere }`;

export function privacySections(
  { matchLogDays, serverDataDays, limits, abuseContact }: Settings,
  language: Language,
): PrivacySection[] {
  const text = WORDS[language].privacyText;
  const guestMapDays = Math.ceil(limits.guestPublishedMs / DAY_MS);
  const { heading, moderators, contact, noContact } = text.abuse;
  return [
    ...text.sections({
      matchLogDays,
      serverDataDays,
      guestMapDays,
      signInMs: limits.signInMs,
      guestSignInDays: limits.guestSignInDays,
      desktopSignInDays: limits.desktopSignInDays,
    }),
    {
      heading,
      paragraphs: [moderators, abuseContact ? contact : noContact],
      contact: abuseContact ?? undefined,
    },
  ];
}

const escaped = (words: string): string => words.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

function contactHtml(contact: string): string {
  const isEmail = /^[^\s@:/]+@[^\s@]+\.\w+$/.test(contact);
  const link = isEmail ? `mailto:${contact}` : /^https?:\/\/\S+$/.test(contact) ? contact : null;
  return link === null ? escaped(contact) : `<a href="${escaped(link)}">${escaped(contact)}</a>`;
}

function sectionHtml({ heading, paragraphs, rows, contact }: PrivacySection): string {
  const cells = rows?.map((row) => `<tr>${row.map((cell) => `<td>${escaped(cell)}</td>`).join("")}</tr>`);
  return [
    `<h2>${escaped(heading)}</h2>`,
    ...paragraphs.map((paragraph) => `<p>${escaped(paragraph)}</p>`),
    cells ? `<table>${cells.join("")}</table>` : "",
    contact ? `<p><b>${contactHtml(contact)}</b></p>` : "",
  ].join("\n");
}

/** It needs no script, so that anything can read it. */
export function privacyPage(sections: readonly PrivacySection[], language: Language): string {
  const text = WORDS[language].privacyText;
  return `<!doctype html>
<html lang="${language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text.title} · Moulin</title><style>${STYLE}</style>
<main><h1>${text.title}</h1>
${sections.map(sectionHtml).join("\n")}
</main></html>`;
}
