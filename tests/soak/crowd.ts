import { setTimeout as sleep } from "node:timers/promises";
import { pick } from "../../shared/games/random.ts";
import { startChatter } from "./chatter.ts";
import { keepHosting } from "./host.ts";
import { TITLES } from "./match-choices.ts";
import { Player } from "./player.ts";
import { between } from "./run.ts";
import { keepRunningTournaments, TOURNAMENT_CLIENTS } from "./tournaments.ts";

/** One lobby for each of `TITLES`, so that even a short run plays them all. */
const FIRST_SIZES = [3, 1, 2, 1, 2, 1, 2];
const LATER_SIZES = [1, 1, 2, 2, 3, 4, 4, 6, 8, 12];
const ROAMER_SHARE = 0.1;
export const FEWEST_CLIENTS = 14 + TOURNAMENT_CLIENTS;

async function gather([host, ...guests]) {
  if (!(await host.enter("create", host.relay.createLobby({ capacity: 50 })))) throw new Error("No lobby.");
  const { lobby } = host.seat;
  for (const guest of guests) await guest.enter("join", guest.relay.joinLobby(lobby.code));
  return lobby;
}

/** Goes from lobby to lobby, and now and then makes one of its own. */
function roam(run, player, codes) {
  const { relay } = player;
  const random = run.newRandom();
  void run.repeat(random, [300, 6000], async () => {
    if (!player.isConnected) return;
    await player.leave();
    if (between(random, 1, 4) === 1) await player.enter("create", relay.createLobby());
    else await player.enter("join", relay.joinLobby(pick(random, codes)));
  });
}

/** Connects the clients, and sets them playing. */
export async function startCrowd(run, history, url, size) {
  const random = run.newRandom();
  const players = await Promise.all(
    Array.from({ length: size }, (_, index) => Player.connect(run, history, url, `guest${index}`)),
  );
  const waiting = [...players];
  const roamers = waiting.splice(0, Math.ceil(size * ROAMER_SHARE));
  const tournamentLobby = await gather(waiting.splice(0, TOURNAMENT_CLIENTS));
  keepRunningTournaments(run, history, players, tournamentLobby);
  const codes = [tournamentLobby.code];
  const chatters = [];
  for (let index = 0; waiting.length > 0; index++) {
    const party = waiting.splice(0, FIRST_SIZES[index] ?? pick(random, LATER_SIZES));
    const lobby = await gather(party);
    codes.push(lobby.code);
    keepHosting(run, history, players, lobby.id, index);
    if (index % 2 === 0 && party.length > 1) chatters.push(startChatter(run, party));
  }
  run.count("lobbies that play", codes.length);
  for (const roamer of roamers) roam(run, roamer, codes);
  const publishing = run.newRandom();
  void run.repeat(publishing, [100, 600], () => void pick(publishing, players).publish());

  function waitForAll(lackOf) {
    const sinceMs = performance.now();
    const lack = (player) =>
      player.isConnected ? player.seat && lackOf(player, sinceMs) : "is not connected";
    return run.until(() => {
      const late = players.filter(lack);
      return late.length > 0 && late.map((player) => `${player.name} ${lack(player)}`).join(", ");
    });
  }

  /** A socket to a frozen node looks sound, so each client must have a write acknowledged. */
  const reconnect = () => waitForAll(({ heardAtMs }, sinceMs) => heardAtMs < sinceMs && "gets no answer");
  const unplayed = () => Object.keys(TITLES).filter((bill) => run.countOf(`moves: ${bill}`) === 0);

  return {
    reconnect,

    /** Waits until every client is back and every match runs, and lets them play for a while. */
    async recoverAndPlay() {
      await Promise.all([reconnect(), waitForAll(({ seat }, sinceMs) => seat.holdUp(sinceMs))]);
      await sleep(between(random, 100, 3000));
    },

    async finish() {
      await reconnect();
      await run.until(() => unplayed().length > 0 && `nobody has played ${unplayed().join(", ")}`);
      await run.until(() => history.results.size === 0 && "no match has a result");
      await run.until(() => history.tableResultIds.size === 0 && "no table has a result");
      run.isBusy = false;
      await Promise.all(chatters.map((finish) => finish()));
    },

    close() {
      for (const player of players) player.close();
    },
  };
}
