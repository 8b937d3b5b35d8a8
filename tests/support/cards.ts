import { expect } from "vitest";

export const lastMessage = (person, channel = "general") => person.messages(channel).at(-1);

/** A handle on a lobby's card, which always reads what Discord shows now. */
export function cardHandle(viewer, channel, id) {
  const message = () => viewer.messages(channel).find((each) => each.id === id);
  return {
    id,
    message,
    embed: () => message().embeds[0],
    field: (name) => message().embeds[0].fields?.find((field) => field.name.startsWith(name))?.value,
    code: () => /`(.*)`/.exec(JSON.stringify(message().embeds))[1],
    buttons: () => message().buttons.map(({ label }) => label),
  };
}

export async function play(person, channel = "general") {
  const outcome = await person.command(channel, "play");
  expect(outcome.callback).toBe(4);
  return cardHandle(person, channel, outcome.originalId);
}

/** Does something, and resolves to the private message that it brings. */
export async function privateAnswer(person, channel, action) {
  const before = new Set(person.messages(channel).map(({ id }) => id));
  const answer = () =>
    person.messages(channel).find(({ id, ephemeral, loading }) => ephemeral && !loading && !before.has(id));
  await action();
  await expect.poll(answer).toBeDefined();
  return answer();
}

export const clickFor = (person, card, label, channel = "general") =>
  privateAnswer(person, channel, () => person.click(card.id, label));

export const linkIn = (message) => message.buttons.find(({ url }) => url).url;
export const secretIn = (message) => new URL(linkIn(message)).hash.replace("#link=", "");

export async function endLobby(host, card, channel = "general") {
  const question = await clickFor(host, card, "End lobby", channel);
  await host.click(question.id, "End it anyway");
}
