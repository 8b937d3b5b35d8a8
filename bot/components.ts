import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  ComponentType,
} from "discord.js";
import type { Words } from "../assets/text/words.ts";
import type { LobbySummary } from "../shared/bot-api.ts";
import { type Language, languageOf } from "../shared/language.ts";

// These names stay on old messages for ever, so none may be renamed.
const DAILY_ACTIONS = ["daily", "daily-browser", "daily-times", "daily-show"] as const;
const ACTIONS = [
  ...DAILY_ACTIONS,
  "join",
  "invite",
  "pick",
  "browser",
  "watch",
  "watch-browser",
  "voice",
  "end",
  "end-now",
  "refresh",
  "new",
  "forget",
  "unlink",
  "what-counts",
] as const;
export type Action = (typeof ACTIONS)[number];
export type DailyAction = (typeof DAILY_ACTIONS)[number];

export const isDailyAction = (action: Action): action is DailyAction =>
  DAILY_ACTIONS.some((daily) => daily === action);

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** What a component asks for. It holds all that is needed, so it still works after a restart. */
export interface Intent {
  readonly action: Action;
  readonly lobbyId: string;
  /** The component is on the lobby's card, and not on an invitation or a list. */
  readonly onCard: boolean;
  /** That of the card, which a click by someone else must not change. English if left out. */
  readonly language?: Language;
  /** The lobby is a desktop game's, which must be known even after it has ended. */
  readonly isDesktop?: boolean;
}

export function customId({ action, lobbyId, onCard, language = "en", isDesktop }: Intent): string {
  const rest = isDesktop ? [language, "desktop"] : language === "en" ? [] : [language];
  return ["1", action, lobbyId, onCard ? "card" : "note", ...rest].join(":");
}

export function readCustomId(id: string): Required<Intent> | undefined {
  const [version, name, lobbyId, place, language, kind] = id.split(":");
  const action = ACTIONS.find((known) => known === name);
  if (version !== "1" || action === undefined || lobbyId === undefined) return undefined;
  return {
    action,
    lobbyId,
    onCard: place === "card",
    language: languageOf(language),
    isDesktop: kind === "desktop",
  };
}

const STYLES: Partial<Record<Action, APIButtonComponentWithCustomId["style"]>> = {
  join: ButtonStyle.Success,
  watch: ButtonStyle.Primary,
  daily: ButtonStyle.Success,
  new: ButtonStyle.Primary,
  forget: ButtonStyle.Danger,
  unlink: ButtonStyle.Danger,
  end: ButtonStyle.Danger,
  "end-now": ButtonStyle.Danger,
};

export function button(label: string, intent: Intent): APIButtonComponentWithCustomId {
  const style = STYLES[intent.action] ?? ButtonStyle.Secondary;
  return { type: ComponentType.Button, style, label, custom_id: customId(intent) };
}

export function row(...components: APIComponentInMessageActionRow[]): Row {
  return { type: ComponentType.ActionRow, components };
}

/** The ways into a lobby, for a message other than its card. */
export function joinRow({ botText: { buttons } }: Words, { id, isDesktop }: LobbySummary): Row {
  const target = { lobbyId: id, onCard: false, isDesktop };
  const join = button(buttons.join, { ...target, action: "join" });
  return isDesktop ? row(join) : row(join, button(buttons.browser, { ...target, action: "browser" }));
}

export function newLobbyRow({ botText }: Words): Row {
  return row(button(botText.buttons.fresh, { action: "new", lobbyId: "", onCard: false }));
}
