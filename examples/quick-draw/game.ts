// The button turns to "Draw!" at the same instant for everyone, and the first to press it wins.
import { DiscordSDK } from "@discord/embedded-app-sdk";
import { connectPage, type Lobby, type Relay } from "moulin/client";

const button = document.querySelector("button") as HTMLButtonElement;
const show = (id: string, text: string): void => document.getElementById(id)?.replaceChildren(text);

async function findLobby(relay: Relay): Promise<Lobby> {
  if (relay.launchError) throw relay.launchError;
  if (relay.launchLobby) return relay.launchLobby;
  const [open] = await relay.searchLobbies({ filter: [{ key: "slots", op: ">", value: 0 }], limit: 1 });
  return open ? relay.joinLobby(open.code) : relay.createLobby({ visibility: "public" });
}

function play(relay: Relay, lobby: Lobby): void {
  const isHost = (): boolean => lobby.ownerId === relay.user.id;
  const isTime = (): boolean => relay.serverTime() >= Number(lobby.metadata.drawAt);
  let judged = "";
  let ending = "";
  lobby.on("delete", ({ reason }) => {
    ending = `The lobby is over (${reason}).`;
  });

  // The host is the simulation. Keys under "card." also show on the lobby's card in Discord.
  lobby.on("message", async ({ from }) => {
    const { drawAt } = lobby.metadata;
    if (!isHost() || drawAt === undefined || drawAt === judged) return;
    judged = drawAt;
    const name = lobby.members.find(({ id }) => id === from)?.name;
    await lobby.update({ metadata: { drawAt: null, "card.state": null, "card.result": `${name} wins!` } });
  });

  button.addEventListener("click", async () => {
    if (isTime()) return lobby.sendJson("draw", { to: lobby.ownerId });
    const drawAt = String(relay.serverTime() + 1000 + Math.random() * 2000);
    await lobby.update({ metadata: { drawAt, "card.state": "Playing", "card.result": null } });
  });

  requestAnimationFrame(function draw(): void {
    const isIdle = lobby.metadata.drawAt === undefined;
    if (isIdle) button.textContent = isHost() ? "Start" : "Waiting for the host";
    else button.textContent = isTime() ? "Draw!" : "Steady…";
    button.disabled = ending !== "" || relay.state !== "connected" || (isIdle ? !isHost() : !isTime());
    show("players", lobby.members.map(({ name }) => name).join(", "));
    show("result", ending || (lobby.metadata["card.result"] ?? ""));
    requestAnimationFrame(draw);
  });
}

try {
  const relay = await connectPage({ DiscordSDK, guest: `Guest ${Math.ceil(Math.random() * 99)}` });
  play(relay, await findLobby(relay));
} catch (error) {
  show("result", String(error));
}
