import { expect, test } from "vitest";
import { cardHandle, privateAnswer } from "../support/cards.ts";
import { ORCHARD } from "../support/maps.ts";
import { startWithDiscord } from "../support/moulin.ts";
import { PANTRY, utf16 } from "../support/pantry.ts";

const CDN = "/ephemeral-attachments";
const fileOf = (content, name = "pantry.txt") => ({ name, content });

/** The private answer, which must be all that comes of the command. */
async function refusal(moulin, options, meanwhile = async (_outcome) => {}) {
  const { ada, bram } = moulin;
  const answer = await privateAnswer(ada, "general", () =>
    ada.command("general", "play", options).then(meanwhile),
  );
  expect([bram.messages("general"), (await moulin.health()).lobbies, answer.pinged]).toEqual([[], 0, []]);
  return answer.content;
}

test("a level chooses its game, shows on the card, and reaches the lobby as clean text", async () => {
  const moulin = await startWithDiscord();
  const { ada, bram } = moulin;
  const { originalId } = await ada.command("general", "play", {
    file: fileOf(utf16(PANTRY), "*my* pantry.txt"),
  });
  const card = cardHandle(bram, "general", originalId);
  expect(card.embed().title).toBe("Haunted Granary");
  expect(card.embed().description).toContain(String.raw`**\*my\* pantry**: 9 × 5, with 10 grains`);
  expect(await moulin.db().selectFrom("files").select("content").execute()).toEqual([{ content: PANTRY }]);
});

test("a map chooses its game too, and its name stays text", async () => {
  const { ada, bram } = await startWithDiscord();
  const { originalId } = await ada.command("general", "play", {
    file: fileOf(utf16(ORCHARD.replace("Apple Picker", "*Apples*")), "mine.json"),
  });
  const { title, description } = cardHandle(bram, "general", originalId).embed();
  expect([title, description]).toEqual(["Arcade", expect.stringContaining(String.raw`\*Apples\*`)]);
});

test("a bad level is answered with its causes and places, as text, within a message's length", async () => {
  const moulin = await startWithDiscord();
  const name = `<@${moulin.bram.id}>`;
  expect((await refusal(moulin, { file: fileOf("####\n#Po*\n", name) })).split("\n")).toEqual([
    String.raw`**\<\@${moulin.bram.id}\>** cannot be played, so no lobby was opened.`,
    expect.stringContaining(String.raw`- Line 2, column 4\: Unknown character "\*"`),
  ]);
  const many = await refusal(moulin, { game: "chase", file: fileOf(`#########\n${"P\t`C%".repeat(6)}`) });
  expect(many).toMatch(/\n- and \d+ more$/);
});

test("a game without files and a file past the limit are refused before any download", async () => {
  const moulin = await startWithDiscord();
  moulin.sandbox.failNext({ path: CDN, status: 404 });
  expect(await refusal(moulin, { game: "maze", file: fileOf(PANTRY) })).toContain("takes no file");
  expect(await refusal(moulin, { file: fileOf("#".repeat(1100 * 1024)) })).toContain(
    "The file is 1100 KiB, and the limit is 1024 KiB.",
  );
  // The one failure is still there for the first download.
  expect(await refusal(moulin, { file: fileOf(PANTRY) })).toContain("has expired. Attach it again.");
  moulin.sandbox.failNext({ path: CDN, status: 503 });
  expect(await refusal(moulin, { file: fileOf(PANTRY) })).toContain("Discord did not send it");
});

test("a slow download is deferred, and still ends in a private refusal or a public card", async () => {
  const moulin = await startWithDiscord();
  const slowly = () => {
    const gate = moulin.sandbox.holdNext({ path: CDN });
    return async (outcome) => {
      expect(outcome.callback).toBe(5);
      gate.open();
    };
  };
  expect(await refusal(moulin, { file: fileOf("#oo#") }, slowly())).toContain("no start");
  const release = slowly();
  await release(await moulin.ada.command("general", "play", { file: fileOf(PANTRY) }));
  await expect.poll(() => moulin.bram.messages("general")[0].embeds[0]?.description).toContain("pantry.txt");
});
