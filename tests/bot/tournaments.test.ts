import { expect, test } from "vitest";
import { CrestsMove } from "../../games/crests/rules/rules.ts";
import { play } from "../support/cards.ts";
import { sit } from "../support/matches.ts";
import { startWithDiscord } from "../support/moulin.ts";
import { playersOf, runningIn } from "../support/tournaments.ts";

async function start(format, names) {
  const server = await startWithDiscord({ env: { ALLOW_GUESTS: "true" }, limits: { nextMatchMs: 1 } });
  const card = await play(server.ada);
  await server.ada.click(card.id, "Join");
  const relays = [
    await server.enter(server.ada),
    ...(await Promise.all(names.map((name) => server.guest(name)))),
  ];
  const players = [];
  for (const relay of relays) players.push({ ...(await sit(relay, card.code())), id: relay.user.id });
  const [host] = players;
  await host.ask("choose", { gameId: "crests", options: {} });
  await host.ask("format", { format, minutes: 1 });
  await host.ask("start");
  /** Ada never loses. */
  async function finishOne() {
    await expect.poll(() => runningIn(host).length).toBeGreaterThan(0);
    const [match] = runningIn(host);
    const loser = (await playersOf(players, match)).find((player) => player !== host);
    loser.watcher.match.play(CrestsMove.resign);
    await expect.poll(() => runningIn(host).map(({ matchId }) => matchId)).not.toContain(match.matchId);
  }
  return { ...server, card, host, finishOne, tournament: () => host.night().tournament };
}

test("the card follows a knockout's rounds, and its last picture crowns the champion", async () => {
  const { card, finishOne, tournament } = await start("knockout", ["*Bram*", "Cleo", "Dev"]);
  await expect.poll(() => card.field("Semi-finals · 0 of 2 finished")).toContain("\\*Bram\\*");
  expect(card.field("Players")).not.toContain("watching");
  await finishOne();
  await expect.poll(() => card.field("Semi-finals · 1 of 2 finished")).toMatch(/✓ .*\*\*/);
  expect(card.message().attachments).toEqual([]);
  while (!tournament().isOver) await finishOne();

  await expect
    .poll(() => card.message().attachments[0]?.description, { timeout: 30_000 })
    .toMatch(/Ada.? is the champion!/);
  expect(card.embed().description).toContain("**Knockout** · **Ada is the champion!**");
  expect(card.field("Standings")).toMatch(
    /^🥇 \*\*Ada\*\* · Champion\n🥈 .* · Finalist\n(🥉 .* · Semi-finalist\n?){2}$/u,
  );
});

test("the card has an arena's standings and its end, and every table of a round", async () => {
  const { card, host, finishOne } = await start("arena", ["Bram", "Cleo"]);
  await finishOne();
  await expect.poll(() => card.field("Standings")).toMatch(/^1\\. .* · 2 points/);
  expect(card.embed().description).toMatch(/\*\*Arena\*\* · Ends <t:\d+:R>/);
  await host.ask("stop");
  await host.ask("format", { format: "tables" });
  await host.ask("start");
  await expect.poll(() => card.field("All tables · 0 of 2 finished")).toMatch(/ v .*\n.* v Computer$/);
});
