import { expect, test } from "vitest";
import { record, startServer, startWithDiscord } from "../../support/moulin.ts";
import { startProxy } from "../../support/network.ts";

const next = (emitter, name) => new Promise((resolve) => emitter.on(name, resolve));

async function strangers(limits = {}) {
  const server = await startServer({ limits });
  const proxy = await startProxy(server.url);
  const [ada, bram] = [await server.guest("Ada"), await server.guest("Bram", proxy.url)];
  const hers = await ada.createLobby({ capacity: 2 });
  async function invite(options = {}, lobby = hers, guest = bram) {
    const [invitation] = await Promise.all([next(guest, "invite"), lobby.invite(guest.user.id, options)]);
    return invitation;
  }
  return { server, proxy, ada, bram, hers, invite };
}

test("an invitation is accepted once, and its sender hears the answer", async () => {
  const { ada, bram, hers, invite } = await strangers();
  const answers = record(ada, "inviteAnswer");
  await (await invite()).decline();
  const invitation = await invite({ note: "One more?" });
  expect(invitation).toMatchObject({
    from: { id: ada.user.id, name: "Ada" },
    lobbyId: hers.id,
    role: "player",
    note: "One more?",
  });
  expect(JSON.stringify(invitation)).not.toContain(hers.code);

  const his = await invitation.accept();
  expect(his).toMatchObject({ id: hers.id, code: hers.code });
  await his.leave();
  await expect(invitation.accept()).rejects.toMatchObject({ code: "invite-expired" });
  await expect
    .poll(() => answers)
    .toMatchObject([false, true].map((accepted) => ({ userId: bram.user.id, lobbyId: hers.id, accepted })));
});

test("the owner's invitation opens a locked lobby and another member's does not, and a spectator invites only spectators", async () => {
  const { server, hers, invite } = await strangers();
  await hers.update({ locked: true });
  const his = await (await invite({ role: "spectator" })).accept();
  expect(his.members[1].role).toBe("spectator");

  const cleo = await server.guest("Cleo");
  await expect(his.invite(cleo.user.id)).rejects.toMatchObject({ code: "not-member" });
  await expect(his.invite(cleo.user.id, { role: "spectator" })).rejects.toMatchObject({
    code: "lobby-locked",
  });
  await hers.update({ locked: false });
  const invitation = await invite({ role: "spectator" }, his, cleo);
  await hers.update({ locked: true });
  await expect(invitation.accept()).rejects.toMatchObject({ code: "lobby-locked" });
  await hers.update({ locked: false });
  expect((await invitation.accept()).code).toBe(hers.spectatorCode);
});

test("an invitation lapses, and does not get round a ban", async () => {
  const { server, bram, hers, invite } = await strangers();
  const stale = await invite();
  server.clock.skip(120_000);
  await expect(stale.accept()).rejects.toMatchObject({ code: "invite-expired" });
  const fresh = await invite();
  await hers.ban(bram.user.id);
  await expect(fresh.accept()).rejects.toMatchObject({ code: "banned" });
});

test("a request to join is accepted, declined or ignored", async () => {
  const { ada, bram, hers } = await strangers();
  const answers = [(request) => request.decline(), (request) => request.accept(hers)];
  const requests = record(ada, "joinRequest");
  const answering = [];
  ada.on("joinRequest", (request) => answering.push(answers.shift()(request)));
  await expect(bram.askToJoin(ada.user.id, { note: "Room for me?" })).rejects.toMatchObject({
    code: "declined",
  });
  expect(await bram.askToJoin(ada.user.id, { role: "spectator" })).toMatchObject({
    id: hers.id,
    members: [{ role: "player" }, { role: "spectator" }],
  });
  await Promise.all(answering);
  expect(requests).toMatchObject([{ from: { name: "Bram" }, note: "Room for me?" }, { role: "spectator" }]);

  const brief = await strangers({ inviteMs: 50 });
  await expect(brief.bram.askToJoin(brief.ada.user.id)).rejects.toMatchObject({ code: "invite-expired" });
});

test("an invitation that vanished with the connection comes again, and one that had arrived does not", async () => {
  const { proxy, bram, hers, invite } = await strangers();
  const invitations = record(bram, "invite");
  await invite({ note: "first" });
  proxy.deafen("server");
  await hers.invite(bram.user.id, { note: "second" });
  proxy.cut();
  await expect.poll(() => invitations.map(({ note }) => note)).toEqual(["first", "second"]);
});

test("invitations are limited for each sender", async () => {
  const { bram, hers } = await strangers({ invitesPerMinute: 2 });
  await expect(hers.invite("nobody")).rejects.toMatchObject({ code: "user-not-found" });
  await hers.invite(bram.user.id);
  await expect(hers.invite(bram.user.id)).rejects.toMatchObject({ code: "rate-limited" });
});

test("someone in another Discord server cannot be reached, or told from someone who is offline", async () => {
  const moulin = await startWithDiscord();
  const { ada, bram, cleo, dov } = moulin;
  await Promise.all([ada.launch("council"), bram.launch("general"), cleo.launch("elsewhere")]);
  const [hers] = await Promise.all([ada, bram, cleo].map((person) => moulin.enter(person)));
  await hers.launchLobby.invite(bram.id);
  for (const { id } of [cleo, dov])
    await expect(hers.askToJoin(id)).rejects.toMatchObject({
      code: "user-not-found",
      message: "No such user is connected.",
    });
});
