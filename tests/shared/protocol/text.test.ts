import { expect, test } from "vitest";
import { formatTime } from "../../../shared/format-time.ts";
import { formatCode } from "../../../shared/protocol/codes.ts";
import { cleanName } from "../../../shared/protocol/names.ts";

test.each(["cdf-ghj-346", " CDF GHJ 346\n", "`CDF–GHJ–346`", "cdfghj346", "ＣＤＦ-ＧＨＪ-３４６"])(
  "the code typed as %j is understood",
  (typed) => {
    expect(formatCode(typed)).toBe("CDF-GHJ-346");
  },
);

test.each([
  ["  Ada \n Lovelace ", "Ada Lovelace"],
  ["\u202eevil\u001b[31m", "evil[31m"],
  ["👩‍👩‍👧 <b>ليلى</b>", "👩‍👩‍👧 <b>ليلى</b>"],
  ["\u3164\u200d ", ""],
  ["😀".repeat(40), "😀".repeat(32)],
])("the name %j becomes %j", (raw, name) => {
  expect(cleanName(raw)).toBe(name);
});

test("times read like a stopwatch", () => {
  expect([0, 7350, 59_999, 61_050].map(formatTime)).toEqual(["0:00.00", "0:07.35", "1:00.00", "1:01.05"]);
});
