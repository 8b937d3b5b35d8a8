import { expect, onTestFinished } from "vitest";
import { connect, signIn } from "../../server/node-client.ts";
import { cardHandle, privateAnswer } from "./cards.ts";
import { record } from "./moulin.ts";

export const askForCode = (person, channel = "general") =>
  privateAnswer(person, channel, () => person.command(channel, "link"));

export const codeIn = ({ content }) => /`(.*)`/.exec(content)[1];

export const linkedToken = async ({ url }, person) =>
  signIn({ url, auth: { code: codeIn(await askForCode(person)) } });

/** A connection, and the `join` events that it has had. */
export async function connectGame({ url }, auth, desktop = undefined) {
  const relay = await connect({ url, auth, desktop });
  relay.on("error", () => {});
  onTestFinished(() => relay.close());
  return { relay, joins: record(relay, "join") };
}

export const startGame = async (server, person) =>
  connectGame(server, { token: await linkedToken(server, person) });

/** Types /invite. */
export async function postCard(person, channel = "general") {
  const { originalId } = await person.command(channel, "invite");
  const card = cardHandle(person, channel, originalId);
  await expect.poll(card.embed).toBeDefined();
  return card;
}
