import type { APIEmbed } from "discord.js";
import {
  type ChatInputCommandInteraction,
  DiscordAPIError,
  type MessageComponentInteraction,
  MessageFlags,
  type PrimaryEntryPointCommandInteraction,
  RESTJSONErrorCodes,
} from "discord.js";
import { withDeadline } from "../shared/deadline.ts";
import { RelayError } from "../shared/protocol/errors.ts";
import type { Row } from "./components.ts";

/** A slash command, the App Launcher's command, or the use of a button or a menu. */
export type Ask =
  ChatInputCommandInteraction | PrimaryEntryPointCommandInteraction | MessageComponentInteraction;

export interface Note {
  readonly content?: string;
  readonly embeds?: APIEmbed[];
  readonly components?: Row[];
}

/** Discord allows three seconds for the first answer; the rest is left for the trip there and back. */
export const PATIENCE_MS = 1500;

/** Discord has closed this interaction, so nothing more can be said through it. */
export function isSpent(error: unknown): boolean {
  const spent: unknown[] = [
    RESTJSONErrorCodes.UnknownInteraction,
    RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
  ];
  return error instanceof DiscordAPIError && spent.includes(error.code);
}

/** Discord will not take what the message holds, or not in this channel. Another answer may pass. */
export function isRefusedMessage(error: unknown): error is DiscordAPIError {
  return error instanceof DiscordAPIError && [400, 403].includes(error.status) && !isSpent(error);
}

/** For what must come before a first answer that cannot be deferred. It is slow only while a node is taken over from. */
export function promptly<Value>(work: Promise<Value>): Promise<Value> {
  return withDeadline(work, PATIENCE_MS, () => new RelayError("timeout", "The lobby's node is silent."));
}

/** Waits for work that may be slow, and asks Discord for more time if it is. */
export function inTime<Value>(
  ask: Ask,
  audience: "everyone" | "asker",
  work: Promise<Value>,
): Promise<Value> {
  return deferIfSlow(ask, work, () =>
    ask.deferReply(audience === "asker" ? { flags: MessageFlags.Ephemeral } : {}),
  );
}

/** Replaces the message that was clicked, however long the new one takes to make. */
export async function updateInTime(click: MessageComponentInteraction, making: Promise<Note>): Promise<void> {
  const note = await deferIfSlow(click, making, () => click.deferUpdate());
  await (click.deferred ? click.editReply(note) : click.update(note));
}

async function deferIfSlow<Value>(
  ask: Ask,
  work: Promise<Value>,
  defer: () => Promise<unknown>,
): Promise<Value> {
  let deferring: Promise<unknown> = Promise.resolve();
  const timer = setTimeout(() => {
    if (ask.replied || ask.deferred) return;
    deferring = defer();
    // Awaited below, once the work is done; until then its failure must not count as unhandled.
    deferring.catch(() => {});
  }, PATIENCE_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    await deferring;
  }
}

/** Says something to the asker alone, whatever has been answered so far. */
export async function tell(ask: Ask, note: Note): Promise<void> {
  const privately = { ...note, flags: MessageFlags.Ephemeral } as const;
  if (!ask.replied && !ask.deferred) return void (await ask.reply(privately));
  if (!ask.replied && ask.ephemeral) return void (await ask.editReply(note));
  // A public "thinking" message cannot become private, so it goes.
  if (!ask.replied) await ask.deleteReply();
  await ask.followUp(privately);
}
