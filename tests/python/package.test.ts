import { expect, test } from "vitest";
import { describeInPython, PACKAGE, python } from "../support/python.ts";

describeInPython("the Python package", () => {
  test("passes its own tests, against a real server", { timeout: 180_000 }, async () => {
    const run = python(["-m", "unittest", "discover", "-s", `${PACKAGE}/tests`]);
    expect(await run.status, run.errors).toBe(0);
    expect(run.errors).toMatch(/Ran [1-9]\d+ tests/);
  });
});
