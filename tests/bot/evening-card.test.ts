import { expect, test } from "vitest";
import { WORDS } from "../../assets/text/words.ts";
import { eveningFields } from "../../bot/cards/evening.ts";

function podium(champions, others) {
  const scores = Array.from({ length: champions + others }, (_, index) => ({
    id: `${index}`,
    name: `Player number ${index}`,
    points: index < champions ? 13 : 4,
    gained: 0,
  }));
  const evening = { version: 1, matches: 2, matchId: "m", scores, isOver: true };
  return eveningFields({ game: { night: { evening } } }, WORDS.en)[0].value;
}

test("the podium names every champion of a tie", () => {
  const lines = podium(7, 18).split("\n");
  expect(lines.filter((line) => line.startsWith("🥇"))).toHaveLength(7);
  expect(lines.slice(7)).toEqual(["and 18 more"]);
});

test("champions for whom the field has no room are counted apart from the rest", () => {
  const value = podium(48, 2);
  const lines = value.split("\n");
  expect(value.length).toBeLessThanOrEqual(1024);
  expect(lines.slice(-2)).toEqual([`and ${48 - (lines.length - 2)} more champions`, "and 2 more"]);
});
