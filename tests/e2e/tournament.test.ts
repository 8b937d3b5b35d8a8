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
    /** Waits for such a match to be running. */
    async function running(isWanted) {
      await expect.poll(() => runningIn(rivals[0]).some(isWanted)).toBe(true);
      return runningIn(rivals[0]).find(isWanted);
    }
    const isOpener = ({ id }) => id === "1";
    /** One of the table's guests gives up. A crash may have swallowed the move, or a match that had just begun. */
    async function resign({ id, roster }) {
      const loser = rivals.find(({ lobby }) => roster.some((player) => player.id === lobby.userId));
      await expect
        .poll(() => {
          const { match } = loser.watcher;
          const isSeated = runningIn(loser).some((each) => each.id === id && each.epoch === match?.epoch);
          if (isSeated) match.play(CrestsMove.resign);
          return night().tournament.tables.find((table) => table.id === id).winnerIds;
        })
        .toBeDefined();
    }

    await choose(ada, "Crests");
    await button(ada, "Start 3 tables").waitFor();
    await button(ada, "Options").click();
    await choose(ada, "Knockout");
    await ada.getByText("3 rounds to the champion").waitFor();
    await button(ada, "Done").click();
    await button(ada, "Start").click();
    // Places are drawn by lot. Ada opens, or awaits the opener's winner, or is in the semi-final of two byes.
    await expect.poll(() => runningIn(rivals[0]).length).toBe(2);
    const opener = await running(isOpener);
    if (!hasAda(opener)) await resign(opener);
    await board.waitFor();
    await ada.reload();
    await board.waitFor();
    if (hasAda(opener)) await resign(opener);
    const ownSemi = await running(hasAda);

    server.child.kill("SIGKILL");
    await ada.getByText("Connection lost").waitFor();
    moulin(["start"], { ...settings, cwd: server.cwd, PORT: new URL(url).port });
    await ada.getByText("Connection lost").waitFor({ state: "hidden" });
    for (const { relay } of rivals) await expect.poll(() => relay.state).toBe("connected");
    expect(night().evening.matches).toBe(1);

    await resign(ownSemi);
    await ada.getByText(/^You are through/).waitFor();
    await audit(ada, "the bracket");
    const otherSemi = await running((match) => !hasAda(match));
    await choose(ada, "Semis");
    await button(ada, `Watch Table ${otherSemi.id}`).click();
    await board.waitFor();
    await button(ada, "All tables").click();
    await resign(otherSemi);
    await resign(await running(hasAda));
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
