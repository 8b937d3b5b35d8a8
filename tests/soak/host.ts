import { PuzzleMove } from "../../games/chase/rules/puzzle.ts";
import { pick } from "../../shared/games/random.ts";
import { TITLES } from "./match-choices.ts";
import { between } from "./run.ts";

/** A real-time match that has not ended by then is stopped, so that its lobby gets round all the games. */
const LONGEST_MATCH_S = 30;
const PUZZLE_TURNS = 20;

/** Starts one match after another in a lobby, through whichever of the players owns it just then. */
export function keepHosting(run, history, players, lobbyId, firstBill) {
  const random = run.newRandom();
  const titles = Object.values(TITLES);
  let next = firstBill;
  /** The match whose start was acknowledged, until it is seen to end or is asked to. */
  let expected = null;
  /** Puzzles whose save may go at any moment. */
  const givenUp = new Set();

  async function resumeSave(host) {
    const least = history.saves.get(host.id);
    const found = await host.ask({ action: "find-save" });
    if (!found) return null;
    const moves = found.answer?.moves ?? 0;
    if (moves < least) run.violate("lost write", `${host.name} saved ${least} moves, and found ${moves}`);
    history.saves.delete(host.id);
    return found.answer && host.ask({ action: "load-save" });
  }

  async function start(host) {
    const { gameId, options, file } = titles[next % titles.length]((...choices) => pick(random, choices));
    if (!(await host.ask({ action: "choose", gameId, options }))) return;
    if (!(await host.ask(file ? { action: "attach", name: "soak", text: file } : { action: "detach" })))
      return;
    const hasSave = options.mode === "puzzle" && history.saves.has(host.id);
    if (!(await (hasSave ? resumeSave(host) : host.ask({ action: "start", replace: true })))) return;
    next++;
    const matchId = host.seat?.night.round.matchId;
    if (matchId === undefined) return;
    expected = { host, seat: host.seat, matchId };
  }

  async function stop(host) {
    const { stoppedIds, night } = host.seat;
    expected = null;
    if (await host.ask({ action: "stop" })) stoppedIds.add(night.round.matchId);
  }

  /** Gives up, which is a result, or puts the puzzle aside until its next turn comes round. */
  async function leavePuzzle(host, seat) {
    const moves = seat.witness.log.moves.length;
    if (seat.match.seat === null) return stop(host);
    if (between(random, 0, 2) === 0) {
      history.saves.delete(host.id);
      seat.match.play(PuzzleMove.giveUp);
      givenUp.add(seat.night.round.matchId);
    } else if (!givenUp.has(seat.night.round.matchId) && (await host.ask({ action: "save" }))) {
      history.saves.set(host.id, moves);
      if (host.seat === seat) await stop(host);
    }
  }

  function checkExpected() {
    if (expected === null || expected.host.seat !== expected.seat) return;
    const { round } = expected.seat.night;
    if (round.phase === "playing" && round.matchId === expected.matchId) return;
    if (round.matchId !== expected.matchId && round.interruption !== "left")
      run.violate("dropped match", `Match ${expected.matchId} gave way to ${JSON.stringify(round)}`);
    expected = null;
  }

  void run.repeat(random, [200, 600], async () => {
    checkExpected();
    const host = players.find(({ id, seat }) => seat?.lobby.id === lobbyId && seat.lobby.ownerId === id);
    if (!host?.isConnected) return;
    if (expected?.host !== host) expected = null;
    const { seat } = host;
    if (seat.night.round.phase !== "playing") return start(host);
    const match = seat.playing;
    if (match === null) return;
    const { lastStep } = seat.witness.stretch;
    if (match.kind === "realtime" && lastStep > LONGEST_MATCH_S * match.rules.ticksPerSecond)
      await stop(host);
    else if (match.setup.options.mode === "puzzle" && lastStep > PUZZLE_TURNS) await leavePuzzle(host, seat);
  });
}
