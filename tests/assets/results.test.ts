import { expect, test } from "vitest";
import { winnerSentence } from "../../assets/text/common/winner.ts";
import { activityText } from "../../assets/text/en/activity.ts";
import { gameText as arcadeGameText } from "../../games/arcade/text/en/lobby.ts";

const SEATS = ["Ada", "Bob"].map((name) => ({ name, isPerson: true }));

function ranked(first, second = {}) {
  const standings = [first, second].map((more, seat) => ({
    seat,
    rank: seat + 1,
    timeMs: null,
    byComputer: false,
    ...more,
  }));
  return { outcome: "ranked", durationMs: 1, standings };
}

const plain = (text) => text.replace(/[\u2066-\u2069]/g, "");

test.each([
  ["neither a time nor a score", ranked({}), "Ada wins!"],
  ["a stand-in", ranked({ timeMs: 1, byComputer: true }), "A computer wins in the seat of Ada"],
  ["a computer ahead at a stop", { ...ranked({ byComputer: true }), stoppedBy: 1 }, "Stopped early"],
  ["two in first place", ranked({ score: 1 }, { score: 1, rank: 1 }), "A dead heat!"],
])("the headline of a win with %s", (_, result, headline) => {
  expect(plain(winnerSentence(activityText.results, result, SEATS))).toBe(headline);
});

test("a race that ends 0 to 0 says why its winner won", () => {
  const result = ranked({ score: 0 }, { score: 0 });
  expect(result.standings.map((standing) => arcadeGameText.standing(standing, result))).toEqual([
    "0 points, lasted longer",
    "0 points",
  ]);
});
