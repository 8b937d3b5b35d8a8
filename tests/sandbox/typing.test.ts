import { describe, expect, test } from "vitest";
import { parseMarkdown } from "../../sandbox/page/chat/markdown.ts";
import { helpFor, isComplete, readCommand } from "../../sandbox/page/chat/slash.ts";
import { PLAY } from "./stage.ts";

describe("markdown", () => {
  const spans = (source) => parseMarkdown(source)[0].spans;
  const text = (text) => ({ kind: "text", text });

  test.each([
    [String.raw`\*\*not bold\*\* \<@1> \\`, "**not bold** <@1> \\"],
    ["snake_case_name, 2 * 3 * 4", "snake_case_name, 2 * 3 * 4"],
    ["<img src=x> [a](javascript:b)", "<img src=x> [a](javascript:b)"],
  ])("%s stays text", (source, shown) => {
    expect(spans(source)).toEqual([text(shown)]);
  });

  test("an escape inside a style does not end it", () => {
    expect(spans(String.raw`**a\*\*b\***`)).toEqual([
      { kind: "styled", style: "strong", spans: [text("a**b*")] },
    ]);
  });

  test("mentions, times, code and links are picked out", () => {
    expect(spans("<@1><t:2:R>`*c*`https://example.com/a_b_c.")).toMatchObject([
      { kind: "user", id: "1" },
      { kind: "time", ms: 2000, format: "R" },
      { kind: "code", text: "*c*" },
      { kind: "link", url: "https://example.com/a_b_c" },
      text("."),
    ]);
  });

  test("a line's mark sets its kind", () => {
    expect(parseMarkdown("# a\n-# b\n\\# c").map(({ kind }) => kind)).toEqual([
      "heading",
      "subtext",
      "plain",
    ]);
  });
});

describe("slash commands", () => {
  const join = { name: "join", description: "Join", options: [{ type: 3, name: "code", required: true }] };
  const commands = [PLAY, join];

  test.each([
    ["/play", {}],
    ["/play game:maze", { game: "maze" }],
    ["/play windmill run", { game: "maze" }],
    ["/join code: AB CD", { code: "AB CD" }],
  ])("%s is read", (draft, values) => {
    expect(readCommand(draft, commands).values).toEqual(values);
  });

  test("a required option must be filled in", () => {
    expect(["/join ", "/join A"].map((draft) => isComplete(readCommand(draft, commands)))).toEqual([
      false,
      true,
    ]);
  });

  test("names are suggested, then choices", () => {
    const drafts = (draft) => helpFor(draft, commands)?.suggestions.map((suggestion) => suggestion.draft);
    expect(drafts("/")).toEqual(["/play ", "/join "]);
    expect(drafts("/play game:wi")).toEqual(["/play game:Windmill Run"]);
    expect(drafts("hello")).toBeUndefined();
  });
});
