import { ButtonStyle, ComponentType, type MessageComponentInteraction } from "discord.js";
import { type Ask, tell } from "../answer.ts";
import { button, row } from "../components.ts";
import { inLanguageOf, wordsOf } from "../language.ts";
import type { BotParts } from "../parts.ts";

export function askToForget({ api }: BotParts, ask: Ask): Promise<void> {
  const { title, forget: text } = wordsOf(ask).privacyText;
  const confirm = button(text.confirm, { action: "forget", lobbyId: "", onCard: false });
  const page = {
    type: ComponentType.Button,
    style: ButtonStyle.Link,
    label: title,
    url: inLanguageOf(ask, api.privacy.pageUrl),
  } as const;
  return tell(ask, { content: text.question, components: [row(confirm, page)] });
}

export async function forget({ api, log }: BotParts, click: MessageComponentInteraction): Promise<void> {
  const text = wordsOf(click).privacyText.forget;
  await click.update({ content: text.working, components: [] });
  const outcome = await api.privacy.forget(click.user.id).then(
    () => text.done,
    (error: unknown) => {
      log.error({ err: error }, "Could not forget someone");
      return text.failed;
    },
  );
  await click.editReply({ content: outcome });
}
