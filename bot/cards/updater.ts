import { SnowflakeUtil } from "discord.js";
import type { Logger } from "pino";
import type { BotApi, CardStore, LobbyChange, LobbySummary, PictureApi } from "../../shared/bot-api.ts";
import type { Clock } from "../../shared/clock.ts";
import { sleep } from "../../shared/clock.ts";
import type { Games } from "../../shared/games/registry.ts";
import type { Language } from "../../shared/language.ts";
import { pause, waitAfter } from "../retry.ts";
import { type CardRoutes, type Editor, editCard, TOKEN_LIFE_MS } from "./edit.ts";
import { PictureUploader, pictureNameIn, pictureNameOf } from "./picture-uploader.ts";
import {
  type CardMessage,
  type CardStyle,
  type Ending,
  renderCard,
  renderClosedCard,
  withPicture,
} from "./render.ts";
import { readNote, writeNote } from "./stored-card.ts";

/** Changes that come together, such as a start and its roster, wait this long to share an edit. */
const GATHER_MS = 100;
const EDIT_GAP_MS = 1200;
/** Discord throttles the edits of a message that is over an hour old much harder. */
const OLD_CARD_MS = 60 * 60_000;
const OLD_EDIT_GAP_MS = 5000;
const MAX_RETRY_MS = 60_000;
/** About half an hour of them. A click still closes the card after that. */
const CLOSING_TRIES = 35;
/** Each costs an edit at every change, and `/invite` can post any number. A click takes an older one up again. */
const CARDS_PER_LOBBY = 10;

interface Card extends CardRoutes {
  readonly lobbyId: string;
  readonly language: Language;
  isDesktop: boolean;
  /** As of the last look at the lobby. Null once it has ended. */
  hostId?: string | null;
  /** What Discord shows, to spare an edit that changes nothing. */
  shown: string;
  stale: boolean;
  syncing: boolean;
  /** The last that was heard of the lobby, once it has ended. */
  closing: Ending | null;
  /** The name of the file that the message has at Discord. */
  picture: string | null;
  mayAttach: boolean;
  readonly pictureUploader: PictureUploader;
  /** What the store has of it. */
  note: string | null;
}

export interface UpdaterParts {
  readonly games: Games;
  readonly api: BotApi;
  readonly pictures: PictureApi;
  readonly store: CardStore;
  readonly clock: Clock;
  readonly log: Logger;
  readonly editor: Editor;
  /** Aborts when the bot closes. */
  readonly signal: AbortSignal;
  isOnDuty(): boolean;
  offersVoice(lobby: LobbySummary): boolean;
}

/** How a card came to the bot's hands: posted or clicked through an interaction. */
export interface Sighting extends CardStyle {
  readonly messageId: string;
  readonly lobbyId: string;
  /** Null where the bot is not in the channel. */
  readonly channelId: string | null;
  readonly token: string | null;
  /** What the interaction's answer has just drawn, if it drew the card. */
  readonly shown: CardMessage | null;
  readonly mayAttach: boolean;
}

function fingerprint(message: CardMessage | null): string {
  return JSON.stringify(message, (key, value) => (key === "timestamp" ? undefined : value));
}

/** Keeps every card in step with its lobby, one edit at a time and always to the latest state. */
export class CardUpdater {
  readonly #parts: UpdaterParts;
  readonly #cards = new Map<string, Card>();

  constructor(parts: UpdaterParts) {
    this.#parts = parts;
    parts.signal.addEventListener(
      "abort",
      parts.api.watch(
        (news) => this.#hear(news),
        () => this.recheck(),
      ),
    );
  }

  /** Takes up the cards of an earlier run. */
  async restore(): Promise<void> {
    for (const { messageId, note } of await this.#parts.store.all()) {
      const { lobbyId, channelId, picture, language, isDesktop } = readNote(note);
      const card = this.#cardFor(messageId, lobbyId, channelId, language);
      if (card.shown === "") Object.assign(card, { note, picture, isDesktop });
      this.#touch(card);
    }
  }

  /**
   * The card as it should look now. `staysLive` says whether the bot can go on editing it. `picture` names the
   * file that the message has, which stays only if it is still the right one.
   */
  draw(
    lobby: LobbySummary | undefined,
    style: CardStyle,
    staysLive: boolean,
    picture: string | null = null,
  ): CardMessage {
    const { games, clock, offersVoice } = this.#parts;
    const { language } = style;
    const words = lobby
      ? renderCard(lobby, {
          games,
          language,
          offerVoice: offersVoice(lobby),
          asOf: staysLive ? null : clock.now(),
        })
      : renderClosedCard(games, style);
    return withPicture(words, picture === pictureNameOf(lobby, language) ? picture : null);
  }

  follow({ messageId, lobbyId, language, isDesktop, channelId, token, shown, mayAttach }: Sighting): void {
    const card = this.#cardFor(messageId, lobbyId, channelId, language);
    card.channelId = channelId;
    card.mayAttach = mayAttach;
    card.isDesktop = isDesktop;
    if (token !== null) card.token = { value: token, expiresAt: this.#parts.clock.now() + TOKEN_LIFE_MS };
    if (shown !== null) this.#noteShown(card, shown);
    this.#remember(card);
    this.#touch(card);
    const others = [...this.#cards.values()].filter((other) => other.lobbyId === lobbyId && other !== card);
    for (const oldest of others.slice(0, 1 - CARDS_PER_LOBBY)) this.#forget(oldest);
  }

  /** Looks again at every card, or at those of one host, after a change that no news told of. */
  recheck(hostId?: string): void {
    for (const card of this.#cards.values())
      if (hostId === undefined || (card.hostId ?? hostId) === hostId) this.#touch(card);
  }

  #cardFor(messageId: string, lobbyId: string, channelId: string | null, language: Language): Card {
    const fresh = {
      messageId,
      lobbyId,
      language,
      isDesktop: false,
      channelId,
      token: null,
      shown: "",
      stale: false,
      syncing: false,
      closing: null,
      picture: null,
      // Until an interaction says otherwise. Discord's refusal costs one request.
      mayAttach: true,
      pictureUploader: new PictureUploader(
        this.#parts.pictures,
        language,
        () => this.#cards.has(messageId) && this.#touch(card),
      ),
      note: null,
    };
    const card: Card = this.#cards.get(messageId) ?? fresh;
    this.#cards.set(messageId, card);
    return card;
  }

  #hear({ lobby, ended }: LobbyChange): void {
    for (const card of this.#cards.values()) {
      if (card.lobbyId !== lobby.id) continue;
      if (ended !== null) card.closing = { lobby, reason: ended };
      this.#touch(card);
    }
  }

  #touch(card: Card): void {
    card.stale = true;
    if (!card.syncing) this.#inBackground(this.#sync(card));
  }

  async #sync(card: Card): Promise<void> {
    const { clock, log, signal } = this.#parts;
    const rest = (ms: number): Promise<void> => sleep(clock, ms, signal);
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
        if (failures > CLOSING_TRIES && card.hostId === null) this.#forget(card);
        await pause(waitAfter(error), this.#parts);
      }
      const isOld = clock.now() - SnowflakeUtil.timestampFrom(card.messageId) > OLD_CARD_MS;
      await rest(Math.min(MAX_RETRY_MS, (isOld ? OLD_EDIT_GAP_MS : EDIT_GAP_MS) * 2 ** failures));
    }
    card.syncing = false;
  }

  /** Resolves to whether Discord was called. */
  async #edit(card: Card): Promise<boolean> {
    const { clock, api, editor, isOnDuty, signal } = this.#parts;
    const lobby = card.closing ? undefined : await api.find(card.lobbyId);
    signal.throwIfAborted();
    if (!isOnDuty()) throw new Error("Another node may be running the bot.");
    card.hostId = lobby?.host.id ?? null;
    const { closing, pictureUploader, language } = card;
    const subject = closing?.lobby ?? lobby;
    if (subject) card.isDesktop = subject.isDesktop;
    const name = pictureNameOf(subject, language);
    const isReachable = card.channelId !== null || (card.token?.expiresAt ?? 0) > clock.now();
    const upload = pictureUploader.offer(
      card.picture !== name && card.mayAttach && isReachable ? subject : undefined,
    );
    const words = closing
      ? renderClosedCard(this.#parts.games, card, closing)
      : this.draw(lobby, card, card.channelId !== null);
    const message = withPicture(words, upload || card.picture === name ? name : null);
    const isChanged = fingerprint(message) !== card.shown;
    // An upload whose answer is lost may have arrived, so what Discord shows is unknown until one comes.
    if (upload) card.shown = "";
    const outcome = isChanged ? await editCard(editor, card, message, upload, clock.now()) : "edited";
    if (outcome === "edited") this.#noteShown(card, message);
    if (outcome === "picture-refused") {
      if (upload) pictureUploader.giveUp();
      Object.assign(card, { picture: null, stale: true });
    }
    const isLast = lobby === undefined && !pictureUploader.isDrawing && !card.stale;
    if (isLast || outcome === "deleted") this.#forget(card);
    else this.#remember(card);
    return isChanged;
  }

  #noteShown(card: Card, message: CardMessage): void {
    card.shown = fingerprint(message);
    card.picture = pictureNameIn(message.embeds[0]?.image?.url);
  }

  /** A token is never stored, so only a card with a channel route is of use after a restart. */
  #remember(card: Card): void {
    const { messageId, channelId } = card;
    const note = channelId === null ? null : writeNote({ ...card, channelId });
    if (note === null || note === card.note || !this.#cards.has(messageId)) return;
    card.note = note;
    this.#inBackground(this.#parts.store.save(messageId, note));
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
