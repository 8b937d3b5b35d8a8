import { createHash } from "node:crypto";
import { WORDS } from "../../assets/text/words.ts";
import type { LobbySummary, MatchToDraw, Picture, PictureApi } from "../../shared/bot-api.ts";
import { isUnderWay } from "../../shared/game-night/state.ts";
import type { Language } from "../../shared/language.ts";
import { podiumOf } from "./tournament.ts";

const MOST_UPLOADS = 3;
const FILE_NAME = /finish-[0-9a-f]{12}\.png/;

export interface Upload extends Picture {
  readonly name: string;
}

/** The match whose result the lobby shows, once its log is stored. For a tournament, one that its champion won. */
function finishedMatchOf(lobby: LobbySummary | undefined, language: Language): MatchToDraw | null {
  const night = lobby && "night" in lobby.game ? lobby.game.night : null;
  if (night === null || isUnderWay(night)) return null;
  const { round, tournament, matches } = night;
  if (matches.some((match) => match.phase === "finished" && match.unstored)) return null;
  if (tournament && tournament.format !== "tables") {
    const podium = podiumOf(tournament, WORDS[language]);
    return podium && tournament.highlight ? { ...tournament.highlight, roster: [], podium } : null;
  }
  if (round.phase !== "finished") return null;
  return { matchId: round.matchId, roster: round.roster, result: round.result };
}

/** What this lobby's picture is called. The name changes with anything in it, so it says whether a card is up to date. */
export function pictureNameOf(lobby: LobbySummary | undefined, language: Language): string | null {
  const match = finishedMatchOf(lobby, language);
  if (match === null) return null;
  const hash = createHash("sha256").update(JSON.stringify([match.matchId, match.podium ?? match.roster]));
  return `finish-${hash.digest("hex").slice(0, 12)}.png`;
}

export function pictureNameIn(url: string | undefined): string | null {
  return FILE_NAME.exec(url ?? "")?.[0] ?? null;
}

interface Order {
  readonly name: string;
  /** Undefined while it is being drawn, and null once it is given up. */
  picture?: Picture | null;
  uploads: number;
}

/** Has the picture for one card drawn, and holds it until it is uploaded. */
export class PictureUploader {
  readonly #api: PictureApi;
  readonly #language: Language;
  readonly #onDrawn: () => void;
  #order: Order | null = null;

  constructor(api: PictureApi, language: Language, onDrawn: () => void) {
    this.#api = api;
    this.#language = language;
    this.#onDrawn = onDrawn;
  }

  get isDrawing(): boolean {
    return this.#order !== null && this.#order.picture === undefined;
  }

  /** This lobby's picture, if it is ready. It never waits: `onDrawn` says when to ask again. */
  offer(lobby: LobbySummary | undefined): Upload | null {
    const [match, name] = [finishedMatchOf(lobby, this.#language), pictureNameOf(lobby, this.#language)];
    if (match === null || name === null) this.#order = null;
    else if (this.#order?.name !== name) this.#order = this.#place(match, name);
    const order = this.#order;
    // An upload that keeps failing must not keep the card's text from changing.
    if (!order?.picture || order.uploads++ >= MOST_UPLOADS) return null;
    return { ...order.picture, name: order.name };
  }

  /** Offers nothing more of the present picture. */
  giveUp(): void {
    if (this.#order !== null) this.#order.picture = null;
  }

  #place(match: MatchToDraw, name: string): Order {
    const order: Order = { name, uploads: 0 };
    void this.#api.draw(match, this.#language).then((picture) => {
      order.picture = picture;
      if (this.#order === order) this.#onDrawn();
    });
    return order;
  }
}
