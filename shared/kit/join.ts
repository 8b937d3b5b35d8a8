import type { Lobby } from "../client/lobby.ts";
import { isReactionFrame } from "../emotes.ts";
import { type GameNight, gameNightOf, isSeated } from "../game-night/state.ts";
import { type ClientFrame, decodeServerFrame, encodeClientFrame } from "../netcode/frames.ts";
import { ViewClient } from "../netcode/view-client.ts";
import { ViewDown } from "../netcode/view-frames.ts";
import { RelayError } from "../protocol/errors.ts";
import type { AnyGame } from "./definition.ts";
import { KitMatch, type Match, type MatchFacts } from "./match.ts";

type Round = GameNight["matches"][number];

/** A request for views is lost if the connection drops, and a resumed socket must ask anew. */
const ASK_AGAIN_MS = 500;

/**
 * The match that a lobby is playing, with no screen and none of the game's code. It waits for one to start, and in
 * a tournament for its player's own. It rejects with a `RelayError` if the lobby ends first. `colourOf` gives a seat's colour.
 */
export function followMatch<Game = AnyGame>(
  lobby: Lobby,
  colourOf: (seat: number) => string,
): Promise<Match<Game>> {
  let matchId: string | undefined;
  let client: ViewClient | undefined;
  let match: KitMatch | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const send = (frame: ClientFrame): void => lobby.sendMatchFrame(encodeClientFrame(frame));

  function roundNow(): Round | undefined {
    const { matches = [], tournament } = gameNightOf(lobby) ?? {};
    if (matchId) return matches.find((each) => each.matchId === matchId);
    const isEntrant = tournament?.entrants.some(({ id }) => id === lobby.userId);
    return matches.find((each) => (isEntrant ? isSeated(each, lobby.userId) : each.phase === "playing"));
  }

  const epochNow = (): number => roundNow()?.epoch ?? gameNightOf(lobby)?.epoch ?? 0;

  function factsOf(round: Round): MatchFacts {
    const players = round.roster.map((player, seat) => ({
      name: player?.name ?? "Computer",
      colour: colourOf(seat),
      isComputer: player === null,
      isHost: player?.id === lobby.ownerId,
      isAway: player !== null && !lobby.members.some(({ id, connected }) => connected && id === player.id),
      isSpeaking: false,
    }));
    const isSame = JSON.stringify(players) === JSON.stringify(match?.players);
    const result = round.phase === "finished" ? (match?.result ?? round.result) : null;
    return {
      players: isSame && match ? match.players : players,
      result,
      isCovered: round.phase === "finished" || round.paused === true,
    };
  }

  function askForViews(): void {
    clearTimeout(timer);
    send({ kind: "watch", epoch: epochNow() });
    timer = setTimeout(askForViews, ASK_AGAIN_MS);
  }

  return new Promise((resolve, reject) => {
    function stop(): void {
      clearTimeout(timer);
      client?.close();
      for (const stopListening of listeners) stopListening();
      reject(new RelayError("not-member", "The lobby ended before a match began."));
    }

    function followLobby(): void {
      const round = roundNow();
      if (match && round === undefined) return void stop();
      // A server that has recovered a table does not know who was watching it.
      const isRecovered = client !== undefined && client.epoch !== epochNow();
      if (client) client.epoch = epochNow();
      if (round) match?.refresh(factsOf(round));
      if (round && (!match || isRecovered)) askForViews();
      else if (round?.phase !== "playing") clearTimeout(timer);
    }

    function receive(bytes: Uint8Array): void {
      const round = roundNow();
      if (round === undefined || isReactionFrame(bytes)) return;
      // The snapshot of a real-time game, which the server sends after every drop to a client that has not asked for views.
      if (bytes[0] === 0) return void askForViews();
      if (bytes[0] !== ViewDown.snapshot && bytes[0] !== ViewDown.change) return;
      const frame = decodeServerFrame(bytes);
      if (frame.kind === "view-snapshot") clearTimeout(timer);
      if (client) client.receive(frame, performance.now());
      else if (frame.kind === "view-snapshot" && frame.epoch === epochNow()) {
        matchId = round.matchId;
        client = new ViewClient(null, frame, send, performance.now());
        match = new KitMatch(
          client,
          { language: "en", playSound: () => {}, optionLists: undefined, isReplay: false },
          factsOf(round),
        );
        client.on("change", () => match?.refresh());
        resolve(match as unknown as Match<Game>);
      }
    }

    const changes = ["gameNight", "update", "memberUpdate", "memberLeave"] as const;
    const listeners = [
      ...changes.map((name) => lobby.on(name, followLobby)),
      lobby.on("matchFrame", receive),
      lobby.on("delete", stop),
    ];
    followLobby();
  });
}
