import { effect, signal } from "@preact/signals";
import { activityText, type ProblemCode, type ProblemText } from "../../assets/text/activity.ts";
import { gameText } from "../../assets/text/games.ts";
import { connect, type Lobby, type Relay, type User } from "../../shared/client/index.ts";
import { DEFAULT_GAME } from "../../shared/games/offers.ts";
import type { Presence } from "./discord.ts";
import type { Entrance } from "./entrance.ts";
import { recall, remember } from "./memory.ts";
import { Party } from "./party.ts";
import { codeOf, describe } from "./problem.ts";

export type Screen =
  | { readonly name: "loading" }
  | { readonly name: "problem"; readonly code: ProblemCode }
  | { readonly name: "welcome"; readonly notice: ProblemText | null; readonly invitedTo: string | null }
  | {
      readonly name: "home";
      readonly relay: Relay;
      readonly notice: ProblemText | null;
      readonly lastCode: string | null;
    }
  | { readonly name: "party"; readonly party: Party };

/** Reads what a link put in the fragment, and clears it, so that no secret stays in the history. */
function takeFragment(): URLSearchParams {
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (location.hash !== "") history.replaceState(null, "", location.pathname + location.search);
  return fragment;
}

function presenceOf({ lobby, members, table }: Party): Presence {
  const { gameId, round } = table.value;
  return {
    details: gameText[gameId].name,
    state: activityText.presence[round.phase],
    party: { id: lobby.id, size: [members.value.length, lobby.capacity] },
  };
}

/** One stay on the page, from signing in to whichever lobby the player is in. The page never reloads itself. */
export class Visit {
  readonly screen = signal<Screen>({ name: "loading" });
  readonly isReconnecting = signal(false);
  readonly entrance: Entrance;

  #relay: Relay | null = null;
  #invitedTo: string | null = null;

  constructor(entrance: Entrance) {
    this.entrance = entrance;
    effect(() => {
      const screen = this.screen.value;
      const party = screen.name === "party" ? screen.party : null;
      const round = party?.table.value.round;
      this.entrance.discord?.setPresence(party && presenceOf(party));
      this.entrance.discord?.lockOrientation(round?.phase === "playing" && !round.paused);
    });
  }

  /** Signs in by whatever way the page was opened, and goes where that leads. Also the way to try again. */
  async begin(): Promise<void> {
    const wasSignedIn = this.entrance.isSignedIn;
    const fragment = takeFragment();
    this.entrance.link = fragment.get("link") ?? this.entrance.link;
    this.#invitedTo = fragment.get("join") ?? this.#invitedTo;
    this.screen.value = { name: "loading" };
    try {
      const token = await this.entrance.token();
      if (token === null) this.#welcome(null);
      else await this.#connect(token);
    } catch (error) {
      if (wasSignedIn) this.#recoverOrFail(codeOf(error));
      else this.#fail(codeOf(error));
    }
  }

  /** This and the next two reject with the refusal, for their form to show. */
  async playAsGuest(name: string): Promise<void> {
    await this.entrance.signInAsGuest(name);
    await this.begin();
  }

  async createLobby(relay: Relay): Promise<void> {
    // In Discord, arriving afresh finds the channel's lobby or opens one, so that friends land together.
    if (this.entrance.isInDiscord) return this.begin();
    const lobby = await relay.createLobby({ capacity: this.entrance.config?.lobbyCapacity });
    // Until its owner has chosen a game, nobody else may vote.
    await lobby.matchRequest({ action: "choose", gameId: DEFAULT_GAME, options: {} });
    this.#enter(relay, lobby);
  }

  async joinLobby(relay: Relay, code: string): Promise<void> {
    this.#enter(relay, await relay.joinLobby(code));
  }

  /** Leaves the present lobby once the other has let the player in. Rejects with the refusal. */
  async moveTo(code: string): Promise<void> {
    if (this.#relay) await this.joinLobby(this.#relay, code);
  }

  leaveLobby({ lobby }: Party): void {
    const isLast = lobby.members.length === 1;
    this.#leave(lobby);
    if (this.#relay) this.#goHome(this.#relay, null, isLast ? null : lobby.code);
  }

  signOut(): void {
    this.#relay?.close();
    this.entrance.signOut();
    this.#welcome(null);
  }

  async forgetMe(): Promise<void> {
    this.#relay?.close();
    this.#fail(await this.entrance.forgetMe().then((): ProblemCode => "forgotten", codeOf));
  }

  nameOf({ id, name }: Pick<User, "id" | "name">): string {
    return this.entrance.discord?.nicknames.value.get(id) ?? name;
  }

  isSpeaking(userId: string): boolean {
    return this.entrance.discord?.speaking.value.has(userId) ?? false;
  }

  async #connect(token: string): Promise<void> {
    const earlier = this.#relay;
    this.#relay = null;
    // Closed only afterwards, so that the same user's seat moves over instead of being given up.
    const relay = await connect({ url: location.origin, auth: { token } }).finally(() => earlier?.close());
    this.#relay = relay;
    this.isReconnecting.value = false;
    relay.on("launch", (lobby) => this.#enter(relay, lobby));
    this.entrance.discord?.hearSpeechIn(relay.voiceChannelId);
    relay.on("voice", ({ channelId }) => this.entrance.discord?.hearSpeechIn(channelId));
    // The Activity sends no messages, and a match mends its own gaps with a snapshot.
    relay.on("error", () => {});
    relay.on("state", ({ state, error }) => {
      if (relay !== this.#relay) return;
      // An expired sign-in is only met on reconnecting. An open line is refused when its user is forgotten.
      const isForgotten = error?.code === "unauthorized" && !this.isReconnecting.value;
      if (isForgotten) this.entrance.signOut();
      this.isReconnecting.value = state === "reconnecting";
      if (state === "closed" && error !== null) this.#recoverOrFail(isForgotten ? "forgotten" : error.code);
    });

    const { launchLobby, launchError } = relay;
    const invitedTo = this.#invitedTo;
    this.#invitedTo = null;
    if (invitedTo !== null) {
      await this.joinLobby(relay, invitedTo).catch((error: unknown) =>
        this.#goHome(relay, describe(codeOf(error)), null),
      );
    } else if (launchLobby) this.#enter(relay, launchLobby);
    else
      this.#goHome(
        relay,
        launchError ? describe(launchError.code) : null,
        this.entrance.isInDiscord ? null : recall("lobbyCode"),
      );
  }

  #enter(relay: Relay, lobby: Lobby): void {
    const screen = this.screen.value;
    if (screen.name === "party" && screen.party.lobby === lobby) return;
    for (const other of relay.lobbies) if (other !== lobby) this.#leave(other);
    if (!this.entrance.isInDiscord) remember("lobbyCode", lobby.code);
    lobby.on("delete", ({ reason }) => {
      this.#goHome(relay, activityText.home.ended[reason], reason === "expired" ? lobby.code : null);
    });
    this.screen.value = {
      name: "party",
      party: new Party(
        lobby,
        relay.user.id,
        () => relay.serverTime(),
        () => this.#fail("outdated"),
      ),
    };
  }

  #leave(lobby: Lobby): void {
    // If the server did not hear, the seat lapses by itself.
    lobby.leave().catch(() => {});
  }

  #goHome(relay: Relay, notice: ProblemText | null, lastCode: string | null): void {
    if (!this.entrance.isInDiscord) remember("lobbyCode", lastCode);
    this.screen.value = { name: "home", relay, notice, lastCode };
  }

  #welcome(notice: ProblemText | null): void {
    this.screen.value = { name: "welcome", notice, invitedTo: this.#invitedTo };
  }

  /** In Discord, a sign-in that has expired is renewed without a word. */
  #recoverOrFail(code: ProblemCode): void {
    if (code === "unauthorized" && this.entrance.isInDiscord) {
      this.entrance.signOut();
      void this.begin();
    } else this.#fail(code);
  }

  #fail(code: ProblemCode): void {
    if (code === "unauthorized") this.entrance.signOut();
    if (!this.entrance.isInDiscord && (code === "unauthorized" || code === "link-expired"))
      this.#welcome(describe(code));
    else this.screen.value = { name: "problem", code };
  }
}
