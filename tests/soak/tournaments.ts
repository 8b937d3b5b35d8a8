import { isUnderWay } from "../../shared/game-night/state.ts";
import { userIdsOf } from "../../shared/games/players.ts";

export const TOURNAMENT_CLIENTS = 5;
/** One that has not ended by then is stopped, so that its lobby gets round them all. */
const LONGEST_MS = 40_000;
const DUEL = { gameId: "crests", options: { opponent: "online", strength: "easy" } };
const PROGRAMME = [
  { format: "tables", ...DUEL },
  { format: "tables", gameId: "arcade", options: { map: "duo" } },
  { format: "knockout", ...DUEL },
  { format: "arena", ...DUEL },
];

function checkSeats(run, { matches }) {
  const seated = matches.flatMap(({ phase, roster }) => (phase === "playing" ? userIdsOf(roster) : []));
  if (new Set(seated).size < seated.length) run.violate("two seats", JSON.stringify(matches));
}

/** Runs one tournament after another in a lobby, through whichever of the players owns it just then. */
export function keepRunningTournaments(run, history, players, lobby) {
  let next = 0;
  let startedAtMs = 0;
  lobby.on("gameNight", (night) => {
    checkSeats(run, night);
    history.countedMatches.set(lobby.id, night.evening?.matches ?? 0);
    for (const { phase, id, matchId } of night.matches)
      if (phase === "finished" && id) history.tableResultIds.add(matchId);
  });
  void run.repeat(run.newRandom(), [200, 600], async () => {
    const host = players.find(({ id, seat }) => seat?.lobby.id === lobby.id && seat.lobby.ownerId === id);
    if (!host?.isConnected) return;
    if (isUnderWay(host.seat.night)) {
      if (performance.now() - startedAtMs > LONGEST_MS) await host.ask({ action: "stop" });
      return;
    }
    const { format, gameId, options } = PROGRAMME[next % PROGRAMME.length];
    startedAtMs = performance.now();
    for (const request of [
      { action: "choose", gameId, options },
      { action: "format", format, minutes: 1 },
      { action: "start" },
    ])
      if (!(await host.ask(request))) return;
    next++;
    run.count(`tournaments: ${format}`);
  });
}
