import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  ComponentType,
} from "discord.js";
import { botText } from "../assets/text/bot.ts";

// These names stay on old messages for ever, so none may be renamed.
const ACTIONS = ["join", "invite", "pick", "browser", "voice", "end", "end-now", "refresh", "new"] as const;
export type Action = (typeof ACTIONS)[number];

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** What a component asks for. It holds all that is needed, so it still works after a restart. */
export interface Intent {
  readonly action: Action;
  readonly lobbyId: string;
  /** The component is on the lobby's card, and not on an invitation or a list. */
  readonly onCard: boolean;
}

export function customId({ action, lobbyId, onCard }: Intent): string {
  return ["1", action, lobbyId, onCard ? "card" : "note"].join(":");
}

export function readCustomId(id: string): Intent | undefined {
  const [version, name, lobbyId, place] = id.split(":");
  const action = ACTIONS.find((known) => known === name);
  if (version !== "1" || action === undefined || lobbyId === undefined) return undefined;
  return { action, lobbyId, onCard: place === "card" };
}

const STYLES: Partial<Record<Action, APIButtonComponentWithCustomId["style"]>> = {
  join: ButtonStyle.Success,
  new: ButtonStyle.Primary,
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

export function newLobbyRow(): Row {
  return row(button(botText.buttons.fresh, { action: "new", lobbyId: "", onCard: false }));
}
