// How strong the computer players of Crests are: `npm run bench:crests`. It is bundled, to run as fast as the server.
// Budgets are in CPU time, so that a busy machine does not bend the figures.
import { cpus } from "node:os";
import { analyse, cellsWorth } from "../../games/crests/rules/analysis.ts";
import { neighboursOf } from "../../games/crests/rules/board.ts";
import { after, endingOf, openCells, stonesOf } from "../../games/crests/rules/position.ts";
import { groupOf } from "../../games/crests/rules/shapes.ts";
import { pick } from "../../shared/games/random.ts";
import { cpuMs, report } from "../support/bench.ts";
import { asks, atRandom, computer, duel, never, playOut } from "../support/crests.ts";

const LAYOUTS = 50;
const POSITIONS = 200;

function hardWith(budgetMs) {
  return computer("hard", () => {
    const deadline = cpuMs() + budgetMs;
    return () => cpuMs() >= deadline;
  });
}

/** A stand-in for an attentive person: it sees three moves ahead, and otherwise builds on its groups, off the rim. */
function careful(position, random) {
  function worth(reached, depth) {
    const ending = endingOf(reached);
    if (ending !== null) return ending.kind === "draw" ? 0 : 1;
    return depth === 0
      ? 0
      : -Math.max(...openCells(reached).map((cell) => worth(after(reached, cell), depth - 1)));
  }
  const own = stonesOf(position, position.moves.length % 2);
  const cells = openCells(position);
  const scores = cells.map(
    (cell) =>
      1000 * worth(after(position, cell), 2) +
      2 * groupOf([...own, cell], cell).length +
      neighboursOf(cell).length,
  );
  return pick(
    random,
    cells.filter((_, index) => scores[index] === Math.max(...scores)),
  );
}

function reportDuel(title, player, rival, target = 0) {
  const { won, drawn, lost } = duel(player, rival, LAYOUTS);
  const aim = target > 0 ? ` (target: ${target} won)` : "";
  report(`${title}: ${won} won, ${drawn} drawn, ${lost} lost${aim}`, won >= target);
}

/** Won positions of 16 to 23 stones, half of them of 16 or 17, in which some move would give the win up. */
function* wonPositions() {
  const sources = [atRandom, computer("easy"), computer("medium"), computer("hard", () => asks(20))];
  const stones = [16, 17, 16, 17, 18, 19, 20, 23];
  let seed = 1000;
  for (let found = 0; found < POSITIONS; ) {
    const player = sources[found % sources.length];
    const position = playOut(
      seed++,
      [player, player],
      stones[Math.floor(found / sources.length) % stones.length],
    );
    const { moves } = analyse(position, never);
    const wins = cellsWorth(moves, 1);
    if (wins.length === 0 || wins.length === moves.length) continue;
    found++;
    yield { position, wins };
  }
}

function reportWonPositions() {
  const hard = hardWith(1000);
  const trials = [...wonPositions()].map(({ position, wins }, seed) => {
    const start = cpuMs();
    return { isKept: wins.includes(hard(position, { seed })), ms: Math.round(cpuMs() - start) };
  });
  const kept = trials.filter(({ isKept }) => isKept).length;
  const times = trials.map(({ ms }) => ms).sort((one, other) => one - other);
  const speed = `median ${times[POSITIONS / 2]} ms, slowest ${times.at(-1)} ms`;
  report(`hard (1 s) kept the win in ${kept} of ${POSITIONS} positions; ${speed}`, kept === POSITIONS);
}

console.log(`${cpus()[0]?.model}, Node ${process.versions.node}. Times are CPU time.`);
reportDuel("easy against random", computer("easy"), atRandom);
reportDuel("medium against easy", computer("medium"), computer("easy"));
reportDuel("a careful player against medium", careful, computer("medium"));
reportWonPositions();
reportDuel("hard (200 ms) against medium", hardWith(200), computer("medium"), 80);
reportDuel("hard (200 ms) against easy", hardWith(200), computer("easy"), 98);
