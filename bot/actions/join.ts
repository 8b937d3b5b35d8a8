import { ButtonStyle, type ChatInputCommandInteraction, ComponentType, time } from "discord.js";
import type { LobbySummary } from "../../shared/bot-api.ts";
import { formatCode } from "../../shared/protocol/codes.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Role } from "../../shared/protocol/lobby.ts";
import { type Ask, inTime, isRefusedMessage, isSpent, promptly, tell } from "../answer.ts";
import { button, row } from "../components.ts";
import { obstacleHere, placeOf, takesActivities, userOf } from "../interaction.ts";
import { inLanguageOf, wordsOf } from "../language.ts";
import type { BotParts, PendingLaunch } from "../parts.ts";
import { pause } from "../retry.ts";
import { joinDesktopLobby } from "./desktop.ts";

/** An Activity that opens has signed in by then, unless its user is still reading the consent dialog. */
const SIGN_IN_MS = 15_000;

/** Hands the asker their browser link, after the reason why they need it if there is one. */
export async function offerBrowser(
  { api, log }: BotParts,
  ask: Ask,
  lobby: LobbySummary,
  reason?: string,
  role: Role = "player",
): Promise<void> {
  const link = await inTime(ask, "asker", api.browserLink(userOf(ask), lobby.id, placeOf(ask), role));
  const url = inLanguageOf(ask, link.url);
  const { botText } = wordsOf(ask);
  const explanation = botText.link(time(new Date(link.expiresAt), "R"), lobby.code);
  const content = reason === undefined ? explanation : `${reason}\n${explanation}`;
  const label = botText.buttons.openLink;
  try {
    await tell(ask, {
      content,
      components: [row({ type: ComponentType.Button, style: ButtonStyle.Link, label, url })],
    });
  } catch (error) {
    if (!isRefusedMessage(error)) throw error;
    log.warn(
      { err: error },
      "Discord refuses a button that leads to PUBLIC_URL, so players get the link as text. Use a full host name, such as play.example.com",
    );
    await tell(ask, { content: `${content}\n<${url}>` });
  }
}

/** A launch can fail in the user's client, as it does for an unverified application, and the bot is not told. */
async function followUpLaunch(parts: BotParts, pending: PendingLaunch): Promise<void> {
  const { api, latestLaunches, signal } = parts;
  const userId = pending.ask.user.id;
  // People click again when nothing opens. The first click sets the time, and the last gets the link.
  const isWaiting = latestLaunches.has(userId);
  latestLaunches.set(userId, pending);
  if (isWaiting) return;
  await pause(SIGN_IN_MS, parts);
  const latest = latestLaunches.get(userId);
  latestLaunches.delete(userId);
  if (signal.aborted || latest === undefined) return;
  const lobby = (await api.isStillExpected(userId)) ? await latest.findLobby() : undefined;
  if (lobby !== undefined)
    await offerBrowser(parts, latest.ask, lobby, wordsOf(latest.ask).botText.launchUnseen, latest.role);
}

async function launch(parts: BotParts, pending: PendingLaunch): Promise<void> {
  const { api, log } = parts;
  const { ask, role, findLobby } = pending;
  try {
    const { resource, interaction } = await ask.launchActivity({ withResponse: true });
    followUpLaunch(parts, pending).catch((err: unknown) => log.warn({ err }, "Could not follow a launch up"));
    const instanceId = resource?.activityInstance?.id ?? interaction.activityInstanceId;
    if (instanceId) await api.noteInstance(ask.user.id, instanceId);
  } catch (error) {
    if (isSpent(error)) throw error;
    log.warn(
      { err: error },
      "Discord refused to launch the Activity. moulin doctor checks that Activities are enabled",
    );
    const lobby = await inTime(ask, "asker", findLobby());
    if (lobby !== undefined) await offerBrowser(parts, ask, lobby, wordsOf(ask).botText.launchRefused, role);
  }
}

function offerToWatch(ask: Ask, { id }: LobbySummary): Promise<void> {
  const { buttons, full } = wordsOf(ask).botText;
  const target = { lobbyId: id, onCard: false };
  const ways = [
    button(buttons.watch, { ...target, action: "watch" }),
    button(buttons.watchInBrowser, { ...target, action: "watch-browser" }),
  ];
  return tell(ask, { content: full, components: [row(...ways)] });
}

/** Launches the Activity into this lobby. A launch must be the first answer, so nothing slow precedes it. */
export async function join(
  parts: BotParts,
  ask: Ask,
  lobby: LobbySummary,
  role: Role = "player",
): Promise<void> {
  if (lobby.isDesktop) return joinDesktopLobby(parts, ask, lobby, role);
  const obstacle = takesActivities(parts, ask)
    ? obstacleHere(parts, ask, "UseEmbeddedActivities")
    : wordsOf(ask).botText.noActivitiesHere;
  if (obstacle !== undefined) return offerBrowser(parts, ask, lobby, obstacle, role);
  try {
    await promptly(parts.api.expect(userOf(ask), lobby.id, placeOf(ask), role));
  } catch (error) {
    const isFull = error instanceof RelayError && error.code === "lobby-full";
    // A developer's own game may know nothing of spectators.
    if (isFull && role === "player" && "night" in lobby.game) return offerToWatch(ask, lobby);
    throw error;
  }
  await launch(parts, { ask, role, findLobby: () => parts.api.find(lobby.id) });
}

/** For the App Launcher, where its Entry Point is left to the bot. */
export async function joinChannel(parts: BotParts, ask: Ask): Promise<void> {
  const findLobby = (): Promise<LobbySummary> => parts.api.channelLobby(userOf(ask), placeOf(ask));
  if (!takesActivities(parts, ask))
    return offerBrowser(
      parts,
      ask,
      await inTime(ask, "asker", findLobby()),
      wordsOf(ask).botText.noActivitiesHere,
    );
  await promptly(parts.api.expectInChannel(userOf(ask), ask.channelId));
  await launch(parts, { ask, role: "player", findLobby });
}

export async function joinByCode(parts: BotParts, command: ChatInputCommandInteraction): Promise<void> {
  const code = command.options.getString("code", true);
  const { lobby, role } = await promptly(parts.api.findByCode(command.user.id, code));
  await (lobby.isDesktop
    ? joinDesktopLobby(parts, command, lobby, role, formatCode(code))
    : join(parts, command, lobby));
}
