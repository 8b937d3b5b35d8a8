import { setTimeout as sleep } from "node:timers/promises";
import { SnowflakeUtil } from "discord.js";
import type { Logger } from "pino";
import { z } from "zod";
import type { Clock } from "../../shared/clock.ts";
import type { CardStore, LobbyDesk, LobbyNews, LobbySummary } from "../../shared/lobby-desk.ts";
import { type CardRoutes, type Editor, editCard, TOKEN_LIFE_MS } from "./edit.ts";
import { type CardMessage, renderCard, renderClosedCard } from "./render.ts";

/** Changes that come together, such as a start and its roster, wait this long to share an edit. */
const GATHER_MS = 100;
const EDIT_GAP_MS = 1200;
/** Discord throttles the edits of a message that is over an hour old much harder. */
const OLD_CARD_MS = 60 * 60_000;
const OLD_EDIT_GAP_MS = 5000;
const MAX_RETRY_MS = 60_000;
/** About half an hour of them. A click still closes the card after that. */
const CLOSING_TRIES = 35;

const noteSchema = z.object({ version: z.literal(1), lobbyId: z.string(), channelId: z.string() });

interface Card extends CardRoutes {
  readonly lobbyId: string;
  /** What Discord shows, to spare an edit that changes nothing. */
  shown: string;
  stale: boolean;
  syncing: boolean;
  closing: CardMessage | null;
}

export interface KeeperParts {
  readonly desk: LobbyDesk;
  readonly store: CardStore;
  readonly clock: Clock;
  readonly log: Logger;
  readonly editor: Editor;
  /** Aborts when the bot closes. */
  readonly signal: AbortSignal;
  offersVoice(lobby: LobbySummary): boolean;
}

/** How a card came to the bot's hands: posted or clicked through an interaction. */
export interface Sighting {
  readonly messageId: string;
  readonly lobbyId: string;
  /** Null where the bot is not in the channel. */
  readonly channelId: string | null;
  readonly token: string | null;
  /** What the interaction's answer has just drawn, if it drew the card. */
  readonly shown: CardMessage | null;
}

function fingerprint(message: CardMessage | null): string {
  return JSON.stringify(message, (key, value) => (key === "timestamp" ? undefined : value));
}

/** Keeps every card in step with its lobby, one edit at a time and always to the latest state. */
export class CardKeeper {
  readonly #parts: KeeperParts;
  readonly #cards = new Map<string, Card>();

  constructor(parts: KeeperParts) {
    this.#parts = parts;
    parts.signal.addEventListener(
      "abort",
      parts.desk.watch((news) => this.#hear(news)),
    );
  }

  /** Takes up the cards of an earlier run. */
  async restore(): Promise<void> {
    for (const { messageId, note } of await this.#parts.store.all()) {
      const { lobbyId, channelId } = noteSchema.parse(JSON.parse(note));
      this.#touch(this.#cardFor(messageId, lobbyId, channelId));
    }
  }

  /** The card as it should look now. `staysLive` says whether the bot can go on editing it. */
  draw(lobbyId: string, staysLive: boolean): CardMessage {
    const { desk, clock, offersVoice } = this.#parts;
    const lobby = desk.find(lobbyId);
    if (lobby === undefined) return renderClosedCard();
    return renderCard(lobby, { offerVoice: offersVoice(lobby), asOf: staysLive ? null : clock.now() });
  }

  follow({ messageId, lobbyId, channelId, token, shown }: Sighting): void {
    const { clock, store } = this.#parts;
    const isStored = this.#cards.get(messageId)?.channelId != null;
    const card = this.#cardFor(messageId, lobbyId, channelId);
    card.channelId = channelId;
    if (token !== null) card.token = { value: token, expiresAt: clock.now() + TOKEN_LIFE_MS };
    if (shown !== null) card.shown = fingerprint(shown);
    // A token is never stored, so only a card with a channel route is of use after a restart.
    if (channelId !== null && !isStored)
      this.#inBackground(store.save(messageId, JSON.stringify({ version: 1, lobbyId, channelId })));
    this.#touch(card);
  }

  /** Looks again at the cards of the lobbies that match, after a change that only Discord knows of. */
  recheck(matches: (lobby: LobbySummary) => boolean): void {
    for (const card of this.#cards.values()) {
      const lobby = this.#parts.desk.find(card.lobbyId);
      if (lobby && matches(lobby)) this.#touch(card);
    }
  }

  #cardFor(messageId: string, lobbyId: string, channelId: string | null): Card {
    const fresh = {
      messageId,
      lobbyId,
      channelId,
      token: null,
      shown: "",
      stale: false,
      syncing: false,
      closing: null,
    };
    const card = this.#cards.get(messageId) ?? fresh;
    this.#cards.set(messageId, card);
    return card;
  }

  #hear({ lobby, ended }: LobbyNews): void {
    for (const card of this.#cards.values()) {
      if (card.lobbyId !== lobby.id) continue;
      if (ended !== null) card.closing = renderClosedCard({ lobby, reason: ended });
      this.#touch(card);
    }
  }

  #touch(card: Card): void {
    card.stale = true;
    if (!card.syncing) this.#inBackground(this.#sync(card));
  }

  async #sync(card: Card): Promise<void> {
    const { clock, log, signal } = this.#parts;
    const rest = (ms: number): Promise<void> => sleep(ms, undefined, { signal });
    card.syncing = true;
    let failures = 0;
    while (card.stale) {
      await rest(GATHER_MS);
      card.stale = false;
      try {
        if (!(await this.#edit(card))) continue;
        failures = 0;
      } catch (error) {
        signal.throwIfAborted();
        if (failures++ === 0) log.warn({ err: error }, "Could not edit a lobby card; trying again");
        card.stale = true;
        if (failures > CLOSING_TRIES && this.#parts.desk.find(card.lobbyId) === undefined) this.#forget(card);
      }
      const isOld = clock.now() - SnowflakeUtil.timestampFrom(card.messageId) > OLD_CARD_MS;
      await rest(Math.min(MAX_RETRY_MS, (isOld ? OLD_EDIT_GAP_MS : EDIT_GAP_MS) * 2 ** failures));
    }
    card.syncing = false;
  }

  /** Resolves to whether Discord was called. */
  async #edit(card: Card): Promise<boolean> {
    const { clock, desk, editor } = this.#parts;
    const isLast = desk.find(card.lobbyId) === undefined;
    const message = card.closing ?? this.draw(card.lobbyId, card.channelId !== null);
    const isChanged = fingerprint(message) !== card.shown;
    const outcome = isChanged ? await editCard(editor, card, message, clock.now()) : "edited";
    if (outcome === "edited") card.shown = fingerprint(message);
    if (isLast || outcome === "deleted") this.#forget(card);
    return isChanged;
  }

  #forget(card: Card): void {
    this.#cards.delete(card.messageId);
    card.stale = false;
    this.#inBackground(this.#parts.store.remove(card.messageId));
  }

  #inBackground(work: Promise<void>): void {
    work.catch((error: unknown) => {
      if (!this.#parts.signal.aborted) this.#parts.log.error({ err: error }, "Could not keep a lobby card");
    });
  }
}
