import { RelayError } from "../protocol/errors.ts";
import type { Offer, OfferMessage, OfferOptions, Request } from "../protocol/messages.ts";
import type { Lobby } from "./lobby.ts";
import type { Uplink } from "./uplink.ts";

type Details = Pick<Offer, "from" | "role" | "note" | "expiresAt">;

/** Ignoring one is an answer too: it lapses at `expiresAt`, on the server's clock. */
export interface Invite extends Details {
  readonly lobbyId: string;
  accept(): Promise<Lobby>;
  decline(): Promise<void>;
}

export interface JoinRequest extends Details {
  /** Lets the asker into one of this user's lobbies. */
  accept(lobby: Pick<Lobby, "id">): Promise<void>;
  decline(): Promise<void>;
}

export interface InviteAnswer {
  readonly userId: string;
  readonly lobbyId: string;
  readonly accepted: boolean;
}

export interface OfferEvents {
  invite: Invite;
  inviteAnswer: InviteAnswer;
  joinRequest: JoinRequest;
}

interface Host {
  readonly uplink: Uplink;
  enter(request: Request): Promise<Lobby>;
  serverTime(): number;
  emit<Name extends keyof OfferEvents>(name: Name, payload: OfferEvents[Name]): void;
}

interface Ask {
  resolve(lobby: Promise<Lobby>): void;
  reject(error: RelayError): void;
}

/** Invitations and requests to join, both ways. */
export class Offers {
  readonly #host: Host;
  /** By the id of the user who was asked. */
  readonly #asks = new Map<string, Ask>();
  /** Offers come again after a reconnection, in case they were lost with it. */
  #seen: readonly Offer[] = [];

  constructor(host: Host) {
    this.#host = host;
  }

  askToJoin(userId: string, options: OfferOptions): Promise<Lobby> {
    const { uplink, serverTime } = this.#host;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let ask: Ask | undefined;
    this.#asks.get(userId)?.reject(new RelayError("invite-expired", "The same user was asked again."));
    return new Promise<Lobby>((resolve, reject) => {
      ask = { resolve, reject };
      this.#asks.set(userId, ask);
      uplink.request({ ...options, op: "askToJoin", userId }).then(({ expiresAt = 0 }) => {
        if (this.#asks.get(userId) !== ask) return;
        timer = setTimeout(
          () => reject(new RelayError("invite-expired", "The request was not answered.")),
          expiresAt - serverTime(),
        );
      }, reject);
    }).finally(() => {
      clearTimeout(timer);
      if (this.#asks.get(userId) === ask) this.#asks.delete(userId);
    });
  }

  rejectAll(error: RelayError): void {
    for (const { reject } of this.#asks.values()) reject(error);
  }

  receive(message: OfferMessage): void {
    if (message.type === "offer") {
      this.#receiveOffer(message.offer);
      return;
    }
    const { userId, lobbyId, accepted } = message;
    if (lobbyId !== null) this.#host.emit("inviteAnswer", { userId, lobbyId, accepted });
    else this.#asks.get(userId)?.reject(new RelayError("declined", "The request to join was declined."));
  }

  #receiveOffer(offer: Offer): void {
    const { uplink, enter, emit, serverTime } = this.#host;
    const { id: offerId, kind, lobbyId, ...details } = offer;
    if (this.#seen.some(({ id }) => id === offerId)) return;
    const now = serverTime();
    this.#seen = [...this.#seen.filter(({ expiresAt }) => expiresAt > now), offer];
    const answer = async (request: Request): Promise<void> => void (await uplink.request(request));
    const decline = (): Promise<void> => answer({ op: "decline", offerId });
    const join = (): Promise<Lobby> => enter({ op: "acceptInvite", offerId });

    if (lobbyId === null) {
      emit("joinRequest", {
        ...details,
        decline,
        accept: (lobby) => answer({ op: "acceptRequest", offerId, lobbyId: lobby?.id }),
      });
    } else if (kind === "welcome" && this.#asks.has(offer.from.id)) {
      this.#asks.get(offer.from.id)?.resolve(join());
    } else {
      emit("invite", { ...details, lobbyId, decline, accept: join });
    }
  }
}
