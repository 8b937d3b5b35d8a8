import { expect, test } from "vitest";
import { CrestsMove } from "../../games/crests/rules/rules.ts";
import { connect } from "../../server/node-client.ts";
import { audit } from "../support/access.ts";
import { describeInBrowser } from "../support/browser.ts";
import { moulin } from "../support/cli.ts";
import { sit } from "../support/matches.ts";
import { startServer } from "../support/moulin.ts";
import { button, choose, hostAsGuest, players, signInAsGuest, usePages } from "../support/pages.ts";
import { runningIn } from "../support/tournaments.ts";

const PHONE = { viewport: { width: 360, height: 640 } };

describeInBrowser("a crowd", () => {
  const open = usePages();

  test("plays a knockout of five to its champion, through a reload and a kill -9", {
    timeout: 120_000,
  }, async ({ onTestFinished }) => {
    const settings = { SANDBOX: "off", LIMIT_NEXT_MATCH_MS: "300" };
    const server = moulin(["start"], settings);
    const url = await server.printed(/(http\S+)\/healthz/);
    const ada = await open(url, PHONE);
    const code = await hostAsGuest(ada);
    const board = ada.getByRole("group", { name: "Board" }).getByRole("button").first();
    const rivals = [];
    for (const guest of ["Bram", "Cleo", "Dev", "Eve"]) {
      const relay = await connect({ url, auth: { guest } });
      onTestFinished(() => relay.close());
      relay.on("error", () => {});
      rivals.push(await sit(relay, code));
    }
    const night = rivals[0].night;
    const hasAda = ({ roster }) => roster.some(({ name }) => name === "Ada");
    /** One of the match's guests gives it up. A move that a crash swallowed is made again. */
    async function resign({ matchId, roster }) {
      const loser = rivals.find(({ lobby }) => roster.some(({ id }) => id === lobby.userId));
      await expect
        .poll(() => {
          const match = runningIn(loser).find((each) => each.matchId === matchId);
          if (match && match.epoch === loser.watcher.match?.epoch)
            loser.watcher.match.play(CrestsMove.resign);
          return match;
        })
        .toBeUndefined();
      await expect.poll(() => runningIn(rivals[0]).map((each) => each.matchId)).not.toContain(matchId);
    }

    await choose(ada, "Crests");
    await button(ada, "Start 3 tables").waitFor();
    await choose(ada, "Knockout");
    await ada.getByText("3 rounds to the champion").waitFor();
    await button(ada, "Start").click();
    // The first round's one table, and the semi-final of two who have byes.
    await expect.poll(() => runningIn(rivals[0]).length).toBe(2);
    if (!runningIn(rivals[0]).some(hasAda)) await resign(runningIn(rivals[0])[0]);
    await board.waitFor();
    await ada.reload();
    await board.waitFor();
    await resign(runningIn(rivals[0]).find(hasAda));
    // Where that was the first round, the semi-final follows at once.
    await expect
      .poll(() => night().tournament.tables[0].winnerIds || resign(runningIn(rivals[0])[0]))
      .toBeTruthy();

    server.child.kill("SIGKILL");
    await ada.getByText("Connection lost").waitFor();
    const counted = night().evening.matches;
    moulin(["start"], { ...settings, cwd: server.cwd, PORT: new URL(url).port });
    await ada.getByText("Connection lost").waitFor({ state: "hidden" });
    for (const { relay } of rivals) await expect.poll(() => relay.state).toBe("connected");
    expect(night().evening.matches).toBe(counted);

    while (!night().tournament.isOver) {
      await expect.poll(() => runningIn(rivals[0]).length).toBeGreaterThan(0);
      const [match] = runningIn(rivals[0]).sort((a, b) => hasAda(b) - hasAda(a));
      if (!hasAda(match) && night().tournament.tables[0].winnerIds) {
        await ada.getByText(/^You are through/).waitFor();
        await audit(ada, "the bracket");
        await choose(ada, "Semis");
        await button(ada, `Watch Table ${match.id}`).click();
        await board.waitFor();
        await button(ada, "All tables").click();
      }
      await resign(match);
    }
    await ada.getByRole("heading", { name: "You are the champion!" }).waitFor();
    expect(night().evening).toMatchObject({ matches: 4, scores: { 0: { name: "Ada" }, length: 5 } });
  });

  test("its host locks the lobby, kicks, bans and hands over, and whoever finds it full can watch", async () => {
    const server = await startServer({ limits: { discordCapacity: 3 } });
    const ada = await open(server.url, PHONE);
    const code = await hostAsGuest(ada);
    const [bram, troll] = [
      await sit(await server.guest("Bram"), code),
      await sit(await server.guest("Troll"), code),
    ];
    const late = await open(`${server.url}#join=${code}`);
    await signInAsGuest(late, "Late");
    await button(late, "Watch instead").click();
    await expect.poll(() => bram.lobby.members.at(-1)).toMatchObject({ name: "Late", role: "spectator" });
    expect(await button(late, "Manage").count()).toBe(0);

    await button(ada, "Manage").click();
    async function manage(name, action, yes) {
      await ada.getByRole("dialog").getByText(name, { exact: true }).click();
      await button(ada, action).click();
      await button(ada, yes).click();
    }
    await manage("Troll", "Ban", "Yes, ban");
    await button(ada, "Unban").waitFor();
    await audit(ada, "managing the lobby");
    await expect(troll.relay.joinLobby(code)).rejects.toMatchObject({ code: "banned" });
    await button(ada, "Unban").click();
    await button(ada, "Lock the lobby").click();
    await button(ada, "Unlock the lobby").waitFor();
    await expect(troll.relay.joinLobby(code)).rejects.toMatchObject({ code: "lobby-locked" });
    await manage("Late", "Kick", "Yes, kick");
    await late.getByText("removed you from the lobby").waitFor();
    await manage("Bram", "Make host", "Yes, make host");
    await button(ada, "Manage").waitFor({ state: "detached" });
    expect(bram.lobby.ownerId).toBe(bram.lobby.userId);
    expect(await players(ada)).toEqual(["Ada", "Bram"]);
  });
});
