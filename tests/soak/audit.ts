// Holds the database, once the servers have stopped, to what the clients saw and were told.

import { JournalStore } from "../../server/matches/journal-store.ts";
import { stoppedResult } from "../../shared/games/standings.ts";
import { checksum } from "../../shared/netcode/checksum.ts";
import { ticksOf, turnsOf } from "../../shared/netcode/match-log.ts";
import { Simulation } from "../../shared/netcode/simulation.ts";
import { TurnLog } from "../../shared/netcode/turn-log.ts";
import { games } from "../support/games.ts";
import { titleOf } from "./match-choices.ts";

const MOST_REWIND_MS = 1000;

/** Plays a log from its very start, and calls `visit` with the state at each step. Returns the result. */
function replay(rules, log, stoppedBy, visit) {
  if (rules.kind === "realtime") {
    const simulation = new Simulation(rules, log.setup, 0);
    visit(0, simulation.checkpoint.state);
    for (const events of ticksOf(log, 0)) {
      simulation.replay(events);
      visit(simulation.tick, simulation.checkpoint.state);
    }
    return stoppedBy === undefined ? simulation.result : stoppedResult(simulation.resultSoFar, stoppedBy);
  }
  const play = new TurnLog(rules, log.setup);
  const turns = [...turnsOf(log)];
  // The moves of a saved game lead up to turn 0.
  let step = log.lastStep - turns.length;
  visit(step, play.state);
  for (const [seat, action] of turns) {
    play.take(seat, action);
    visit(++step, play.state);
  }
  return play.result;
}

/** Checks how much of a stretch was undone. `next` is the stretch that followed, or else the log's end. */
function checkRewind(run, title, rules, stretch, next) {
  const { firstStep, opening } = next;
  if (rules.kind === "turns") {
    if (firstStep < stretch.lastStoredTurn)
      run.violate("lost write", `${title} went from turn ${stretch.lastStoredTurn} to ${firstStep}`, opening);
    return;
  }
  const rewindMs = Math.round((Math.max(0, stretch.lastStep - firstStep) * 1000) / rules.ticksPerSecond);
  if (opening) run.time(`${opening.fault.kind}: rewind`, rewindMs);
  const detail = `${title} went back ${rewindMs} ms, from tick ${stretch.lastStep}`;
  // A match that is stopped as it comes back has no later stretch to say what the fault was.
  if (rewindMs > 0 && opening?.fault.isOrderly) run.violate("rewind", detail, opening);
  else if (rewindMs > MOST_REWIND_MS && !run.wasDiskBehind(opening?.fault))
    run.violate("long rewind", detail, opening);
}

function auditMatch(run, history, { head, entries, lastStep }, recorded) {
  const { id, setup } = head;
  const title = `Match ${id} of ${titleOf(setup)}`;
  const rules = games[setup.gameId].rules(setup.options);
  const stretches = history.stretchesOf(id);
  const surviving = [];
  for (const [index, stretch] of stretches.entries()) {
    const later = [...stretches.slice(index + 1), { firstStep: lastStep }];
    checkRewind(run, title, rules, stretch, later[0]);
    surviving.push({ ...stretch, keptUpTo: Math.min(...later.map(({ firstStep }) => firstStep)) });
  }
  run.count("matches: replayed");
  run.count("matches: recoveries", Math.max(0, stretches.length - 1));

  const wrongSteps = [];
  const { stoppedBy } = JSON.parse(recorded ?? "{}");
  const result = replay(rules, { setup, entries, lastStep }, stoppedBy, (step, state) => {
    for (const { checksums, keptUpTo } of surviving) {
      if (step > keptUpTo || !checksums.has(step)) continue;
      run.count("checksums: compared with the logs");
      if (checksums.get(step) !== checksum(state)) wrongSteps.push(step);
    }
  });
  if (wrongSteps.length > 0)
    run.violate("replay", `${title} differs from what clients saw, from step ${wrongSteps[0]}`);
  if (recorded !== undefined && JSON.stringify(result) !== recorded)
    run.violate("replay", `${title} replays to ${JSON.stringify(result)}, and has ${recorded}`);
}

async function auditMatches(run, history, db) {
  const rows = await db.selectFrom("results").select(["match_id", "lobby_id", "result"]).execute();
  const results = new Map(rows.map((row) => [row.match_id, row.result]));
  if (results.size < rows.length) run.violate("result", "A match has two results");
  for (const [id, shown] of history.results) {
    if (!results.has(id)) run.violate("lost write", `The result of match ${id} was shown, and is not stored`);
    else if (results.get(id) !== shown)
      run.violate("result", `${id} showed ${shown}, and has ${results.get(id)}`);
  }

  for (const [lobbyId, counted] of history.countedMatches) {
    const stored = rows.filter((row) => row.lobby_id === lobbyId).length;
    if (counted > stored)
      run.violate("result", `Lobby ${lobbyId} counted ${counted} matches, and has ${stored}`);
  }
  run.count("results: at tables", history.tableResultIds.size);

  const logs = await db.selectFrom("match_logs").select("match_id").execute();
  const store = new JournalStore(db);
  const finishedRounds = new Set();
  for (const id of new Set([...logs.map((row) => row.match_id), ...results.keys()])) {
    const match = await store.find(id);
    if (match === undefined) {
      // One that was stopped keeps no log. The players report any that was dropped.
      if (results.has(id)) run.violate("result", `Match ${id} has no log`);
      continue;
    }
    auditMatch(run, history, match, results.get(id));
    if (!results.has(id)) continue;
    const { lobbyId, setup } = match.head;
    // The server draws a seed for each round that is started, so this tells one under two ids.
    const round = `${lobbyId} ${setup.seed}`;
    if (finishedRounds.has(round)) run.violate("result", `The round of match ${id} has two results`);
    finishedRounds.add(round);
    run.count(`results: ${titleOf(setup)}`);
  }
}

export async function audit(run, history, db) {
  await auditMatches(run, history, db);
  const published = await db.selectFrom("published").select(["id", "content"]).execute();
  const contents = new Map(published.map(({ id, content }) => [id, content]));
  for (const [id, name] of history.published)
    if (!contents.get(id)?.includes(name)) run.violate("lost write", `"${name}" is not in the library`);
  const saves = await db.selectFrom("saves").select(["user_id", "content"]).execute();
  const lengths = new Map(saves.map((row) => [row.user_id, JSON.parse(row.content).moves.length]));
  for (const [userId, least] of history.saves) {
    const moves = lengths.get(userId) ?? 0;
    if (moves < least) run.violate("lost write", `${userId} saved ${least} moves, and has ${moves}`);
  }
}
