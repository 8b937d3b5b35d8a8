import { expect, test } from "vitest";
import { activityText } from "../../assets/text/activity.ts";
import { arcadeGameText } from "../../assets/text/arcade-game.ts";
import { winnerSentence } from "../../assets/text/kit/winner.ts";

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
