import { effect, signal } from "@preact/signals";
import type { ProblemCode, ProblemText, Question } from "../../assets/text/en/activity.ts";
import { connect, type Lobby, type Relay, type User } from "../../shared/client/index.ts";
import { AT_DAILY_KEY, isDailyLobby } from "../../shared/daily.ts";
import { keepsSave } from "../../shared/games/contract.ts";
import { GUEST_PREFIX, type Role } from "../../shared/protocol/lobby.ts";
import { cleanName } from "../../shared/protocol/names.ts";
import { loadedEngine } from "../game/load.ts";
import type { ActivityGames } from "../game/registry.tsx";
import { recall, remember } from "../storage.ts";
import { activityText, dailyButtonText } from "../text.ts";
import { noteThermalState } from "../thermal.ts";
import { codeOf, describe } from "../ui/problem.ts";
import type { Authenticator } from "./authenticator.ts";
import type { ClientState, Presence } from "./discord.ts";
import { Party } from "./party.ts";

export type Screen =
  | { readonly name: "loading" }
  | { readonly name: "problem"; readonly code: ProblemCode }
  | { readonly name: "welcome"; readonly notice: ProblemText | null; readonly invitedTo: string | null }
  | {
      readonly name: "home";
      readonly relay: Relay;
      readonly notice: ProblemText | null;
      readonly lastCode: string | null;
      /** That of a lobby which had no seat for the player. */
      readonly fullCode?: string;
    }
  | { readonly name: "party"; readonly party: Party };

/** Something that waits for the player's yes or no. */
interface Confirmation {
  readonly question: Question;
  onAnswer(goAhead: boolean): void;
}

/** What to ask before leaving this lobby, or null if nothing would be lost. */
function leavingQuestion({ isPlaying, match, night, members, game: chosen }: Party): Question | null {
  const { match: midMatch, evening } = activityText.menu.leaving;
  const setup = match.value?.setup;
  const game = loadedEngine(chosen.value)?.game;
  const isSaved = setup && game && keepsSave(game.rules(setup.options));
  if (isPlaying.value && !isSaved)
    return match.value?.setup.daily?.isPractice === false ? dailyButtonText.givingUp : midMatch;
  return members.value.length === 1 && night.value.evening !== undefined ? evening : null;
}

function markAtDaily(lobby: Lobby, userId: string, isThere: boolean): void {
  const isMarked = lobby.members.some(({ id, metadata }) => id === userId && metadata[AT_DAILY_KEY]);
  // If the server did not hear, the connection has dropped, and that marks them as away too.
  if (isMarked !== isThere)
    lobby.updateMember({ metadata: { [AT_DAILY_KEY]: isThere ? "1" : null } }).catch(() => {});
}

/** Reads what a link put in the fragment, and clears it, so that no secret stays in the history. */
function takeFragment(): URLSearchParams {
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (location.hash !== "") history.replaceState(null, "", location.pathname + location.search);
  return fragment;
}

function presenceOf({ lobby, members, night, game }: Party): Presence {
  const { round } = night.value;
  return {
    details: game.value.text.name,
    state: activityText.presence[round.phase],
    party: { id: lobby.id, size: [members.value.length, lobby.capacity] },
  };
}

/** One stay on the page, from signing in to whichever lobby the player is in. The page never reloads itself. */
export class Session {
  readonly screen = signal<Screen>({ name: "loading" });
  readonly isReconnecting = signal(false);
  readonly confirmation = signal<Confirmation | null>(null);
  readonly authenticator: Authenticator;

  readonly #games: ActivityGames;
  readonly #parties = new WeakMap<Lobby, Party>();
  readonly #nicknames = signal<ClientState["nicknames"]>(new Map());
  readonly #speaking = signal<ClientState["speaking"]>(new Set());

  #relay: Relay | null = null;
  #invitedTo: string | null = null;
  /** The lobby that the open question would lead to. */
  #askedAbout: Lobby | null = null;

  constructor(authenticator: Authenticator, games: ActivityGames) {
    this.#games = games;
    this.authenticator = authenticator;
    effect(() => {
      const screen = this.screen.value;
      const party = screen.name === "party" ? screen.party : null;
      const round = party?.night.value.round;
      this.authenticator.discord?.setPresence(party && presenceOf(party));
      this.authenticator.discord?.lockOrientation(round?.phase === "playing" && !round.paused);
    });
  }

  /** Signs in by whatever way the page was opened, and goes where that leads. Also the way to try again. */
  async begin(): Promise<void> {
    const wasSignedIn = this.authenticator.isSignedIn;
    const fragment = takeFragment();
    this.authenticator.link = fragment.get("link") ?? this.authenticator.link;
    this.#invitedTo = fragment.get("join") ?? this.#invitedTo;
    this.screen.value = { name: "loading" };
    try {
      const token = await this.authenticator.token();
      this.authenticator.discord?.watch(({ nicknames, speaking, thermalState }) => {
        this.#nicknames.value = nicknames;
        this.#speaking.value = speaking;
        noteThermalState(thermalState);
      });
      if (token === null) this.#welcome(null);
      else await this.#connect(token);
    } catch (error) {
      if (wasSignedIn) this.#recoverOrFail(codeOf(error));
      else this.#fail(codeOf(error));
    }
  }

  /** This and the next two reject with the refusal, for their form to show. */
  async playAsGuest(name: string): Promise<void> {
    await this.authenticator.signInAsGuest(name);
    await this.begin();
  }

  async createLobby(relay: Relay): Promise<void> {
    // In Discord, arriving afresh finds the channel's lobby or opens one, so that friends land together.
    if (this.authenticator.isInDiscord) return this.begin();
    const lobby = await relay.createLobby({ capacity: this.authenticator.config?.lobbyCapacity });
    // Until its owner has asked something of it, it has no game night, and nobody else may vote.
    await lobby.matchRequest({ action: "stop" });
    this.#enter(relay, lobby);
  }

  /** At a full lobby, the player is offered a place to watch. */
  async joinLobby(relay: Relay, code: string, role?: Role): Promise<void> {
    try {
      this.#enter(relay, await relay.joinLobby(code, { role }));
    } catch (error) {
      if (role || codeOf(error) !== "lobby-full") throw error;
      this.screen.value = {
        name: "home",
        relay,
        notice: describe("lobby-full"),
        lastCode: null,
        fullCode: code,
      };
    }
  }

  /** Rejects with the refusal. */
  async moveTo(code: string): Promise<void> {
    if (this.#relay) await this.joinLobby(this.#relay, code);
  }

  /** From the daily maze, it leads back to the lobby that the player came from. */
  askToLeave(party: Party): void {
    const question =
      isDailyLobby(party.lobby.metadata) && !party.isPlaying.value ? null : leavingQuestion(party);
    this.#ask(question, (goAhead) => goAhead && this.#leaveLobby(party.lobby));
  }

  /** A guest has no way back. */
  askToSignOut(): void {
    const isGuest = this.#relay?.user.id.startsWith(GUEST_PREFIX);
    this.#ask(isGuest ? activityText.home.signingOut : null, (goAhead) => {
      if (!goAhead) return;
      this.#relay?.close();
      this.authenticator.signOut().then(
        () => this.#welcome(null),
        (error: unknown) => this.#fail(codeOf(error)),
      );
    });
  }

  answerConfirmation(goAhead: boolean): void {
    const confirmation = this.confirmation.value;
    this.confirmation.value = null;
    confirmation?.onAnswer(goAhead);
  }

  /** This tab becomes someone else, who is invited to the same lobby. The browser keeps both. */
  switchGuest(): void {
    if (this.screen.value.name === "problem") this.#invitedTo = recall("lobbyCode");
    this.#relay?.close();
    this.authenticator.use(null);
    this.#welcome(null);
  }

  continueAs(token: string): Promise<void> {
    this.authenticator.use(token);
    return this.begin();
  }

  async forgetMe(): Promise<void> {
    this.#relay?.close();
    this.#fail(await this.authenticator.forgetMe().then((): ProblemCode => "forgotten", codeOf));
  }

  nameOf({ id, name }: Pick<User, "id" | "name">): string {
    const nickname = this.#nicknames.value.get(id);
    return (nickname && cleanName(nickname)) || name;
  }

  isSpeaking(userId: string): boolean {
    return this.#speaking.value.has(userId);
  }

  async #connect(token: string): Promise<void> {
    const earlier = this.#relay;
    this.#relay = null;
    // Closed only afterwards, so that the same user's seat moves over instead of being given up.
    const relay = await connect({ url: location.origin, auth: { token } }).finally(() => earlier?.close());
    this.#relay = relay;
    this.isReconnecting.value = false;
    relay.on("launch", (lobby) => this.#enter(relay, lobby));
    this.authenticator.discord?.hearSpeechIn(relay.voiceChannelId);
    relay.on("voice", ({ channelId }) => this.authenticator.discord?.hearSpeechIn(channelId));
    // The Activity sends no messages, and a match mends its own gaps with a snapshot.
    relay.on("error", () => {});
    relay.on("state", ({ state, error }) => {
      if (relay !== this.#relay) return;
      // An expired sign-in is only met on reconnecting. An open line is refused when its user is forgotten.
      const isForgotten = error?.code === "unauthorized" && !this.isReconnecting.value;
      if (isForgotten) this.authenticator.discardToken();
      this.isReconnecting.value = state === "reconnecting";
      if (state === "closed" && error !== null) this.#recoverOrFail(isForgotten ? "forgotten" : error.code);
    });

    const { launchLobby, launchError } = relay;
    const invitedTo = this.#invitedTo;
    const problem = this.authenticator.wasLinkSpent ? "link-expired" : launchError?.code;
    this.authenticator.wasLinkSpent = false;
    this.#invitedTo = null;
    if (invitedTo !== null) {
      await this.joinLobby(relay, invitedTo).catch((error: unknown) =>
        this.#goHome(relay, describe(codeOf(error)), null),
      );
    } else if (launchLobby) this.#enter(relay, launchLobby);
    else
      this.#goHome(
        relay,
        problem ? describe(problem) : null,
        this.authenticator.isInDiscord ? null : recall("lobbyCode"),
      );
  }

  #ask(question: Question | null, onAnswer: Confirmation["onAnswer"]): void {
    this.answerConfirmation(false);
    if (question === null) onAnswer(true);
    else this.confirmation.value = { question, onAnswer };
  }

  /** Asks first if that would take the player out of a running match. */
  #enter(relay: Relay, lobby: Lobby): void {
    const parties = relay.lobbies.map((each) => this.#partyOf(relay, each));
    const busy = parties.find((party) => party.lobby !== lobby && party.isPlaying.value);
    if (busy === undefined) return void this.#settleIn(relay, lobby);
    if (this.#askedAbout === lobby && this.confirmation.value !== null) return;
    this.#show(busy);
    this.#ask(leavingQuestion(busy), (goAhead) => {
      if (!relay.lobbies.includes(lobby)) return;
      if (!goAhead) return this.#leave(lobby);
      this.#leave(busy.lobby);
      this.#settleIn(relay, lobby);
    });
    this.#askedAbout = lobby;
  }

  /** During the daily maze, the player keeps their place, their points and their crown in the lobby they came from. */
  #settleIn(relay: Relay, lobby: Lobby): void {
    const others = relay.lobbies.filter((other) => other !== lobby);
    const home = isDailyLobby(lobby.metadata)
      ? others.findLast(({ metadata }) => !isDailyLobby(metadata))
      : undefined;
    for (const other of others) if (other !== home) this.#leave(other);
    markAtDaily(home ?? lobby, relay.user.id, home !== undefined);
    this.#show(this.#partyOf(relay, lobby));
  }

  #show(party: Party): void {
    const { lobby } = party;
    if (!this.authenticator.isInDiscord && !isDailyLobby(lobby.metadata)) remember("lobbyCode", lobby.code);
    if (!this.#isShown(lobby)) this.screen.value = { name: "party", party };
  }

  #isShown(lobby: Lobby): boolean {
    const screen = this.screen.value;
    return screen.name === "party" && screen.party.lobby === lobby;
  }

  #partyOf(relay: Relay, lobby: Lobby): Party {
    const known = this.#parties.get(lobby);
    if (known !== undefined) return known;
    const party = new Party(
      lobby,
      this.#games,
      relay.user.id,
      () => relay.serverTime(),
      () => this.#fail("outdated"),
    );
    this.#parties.set(lobby, party);
    lobby.on("delete", ({ reason }) => {
      if (this.#isShown(lobby)) this.#goOn(lobby, activityText.home.ended[reason], reason === "expired");
    });
    return party;
  }

  #leaveLobby(lobby: Lobby): void {
    const staysOpen = lobby.members.length > 1;
    this.#leave(lobby);
    this.#goOn(lobby, null, staysOpen);
  }

  /** From a lobby that the player is no longer in, to any other that they are. */
  #goOn(from: Lobby, notice: ProblemText | null, staysOpen: boolean): void {
    const relay = this.#relay;
    if (relay === null) return;
    this.confirmation.value = null;
    const next = relay.lobbies.findLast((other) => other !== from);
    if (next !== undefined) this.#settleIn(relay, next);
    else this.#goHome(relay, notice, staysOpen ? from.code : null);
  }

  #leave(lobby: Lobby): void {
    // If the server did not hear, the seat lapses by itself.
    lobby.leave().catch(() => {});
  }

  #goHome(relay: Relay, notice: ProblemText | null, lastCode: string | null): void {
    if (!this.authenticator.isInDiscord) remember("lobbyCode", lastCode);
    this.screen.value = { name: "home", relay, notice, lastCode };
  }

  #welcome(notice: ProblemText | null): void {
    this.screen.value = { name: "welcome", notice, invitedTo: this.#invitedTo };
  }

  /** In Discord, a sign-in that has expired is renewed without a word. */
  #recoverOrFail(code: ProblemCode): void {
    if (code === "unauthorized" && this.authenticator.isInDiscord) {
      this.authenticator.discardToken();
      void this.begin();
    } else this.#fail(code);
  }

  #fail(cause: ProblemCode): void {
    const code = cause === "unauthorized" && this.authenticator.wasSignedOut ? "signed-out" : cause;
    const isOver = code === "unauthorized" || code === "signed-out";
    if (isOver) this.authenticator.discardToken();
    this.confirmation.value = null;
    if (!this.authenticator.isInDiscord && (isOver || code === "link-expired")) this.#welcome(describe(code));
    else this.screen.value = { name: "problem", code };
  }
}

export interface PartyProps {
  readonly session: Session;
  readonly party: Party;
}
