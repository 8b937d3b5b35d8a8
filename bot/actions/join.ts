import {
  ButtonStyle,
  type ChatInputCommandInteraction,
  ComponentType,
  DiscordAPIError,
  RESTJSONErrorCodes,
  time,
} from "discord.js";
import type { LobbySummary } from "../../shared/lobby-desk.ts";
import { type Ask, inTime, promptly, tell } from "../answer.ts";
import { obstacleHere, placeOf, userOf } from "../asker.ts";
import { row } from "../components.ts";
import { inLanguageOf, wordsOf } from "../language.ts";
import type { BotParts } from "../parts.ts";

/** Discord has closed this interaction, so nothing more can be said through it. */
export function isSpent(error: unknown): boolean {
  const spent: unknown[] = [
    RESTJSONErrorCodes.UnknownInteraction,
    RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
  ];
  return error instanceof DiscordAPIError && spent.includes(error.code);
}

/** Hands the asker their browser link, after the reason why they need it if there is one. */
export async function offerBrowser(
  { desk }: BotParts,
  ask: Ask,
  lobby: LobbySummary,
  reason?: string,
): Promise<void> {
  const { url, expiresAt } = await inTime(
    ask,
    "asker",
    desk.browserLink(userOf(ask), lobby.id, placeOf(ask)),
  );
  const { botText } = wordsOf(ask);
  const explanation = botText.link(time(new Date(expiresAt), "R"), lobby.code);
  await tell(ask, {
    content: reason === undefined ? explanation : `${reason}\n${explanation}`,
    components: [
      row({
        type: ComponentType.Button,
        style: ButtonStyle.Link,
        label: botText.buttons.openLink,
        url: inLanguageOf(ask, url),
      }),
    ],
  });
}

/** Launches the Activity into this lobby. A launch must be the first answer, so nothing slow precedes it. */
export async function join(parts: BotParts, ask: Ask, lobby: LobbySummary): Promise<void> {
  const obstacle = obstacleHere(ask, "UseEmbeddedActivities");
  if (obstacle !== undefined) return offerBrowser(parts, ask, lobby, obstacle);
  await promptly(parts.desk.expect(userOf(ask), lobby.id));
  try {
    await ask.launchActivity();
  } catch (error) {
    if (isSpent(error)) throw error;
    parts.log.warn({ err: error }, "Discord refused to launch the Activity");
    await offerBrowser(parts, ask, lobby, wordsOf(ask).botText.launchRefused);
  }
}

export async function joinByCode(parts: BotParts, command: ChatInputCommandInteraction): Promise<void> {
  const code = command.options.getString("code", true);
  await join(parts, command, await promptly(parts.desk.findByCode(command.user.id, code)));
}
