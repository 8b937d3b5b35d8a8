import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { mapJsonSchema } from "../../games/arcade/documents.ts";
import { BUILT_IN_MAPS } from "../../games/arcade/rules/maps/index.ts";
import { hasReferenceMaps, LOADABLE_MAPS, ORCHARD, orchardWith, REFERENCE_MAPS } from "../support/maps.ts";
import { startServer } from "../support/moulin.ts";

const validate = new Ajv({ keywords: ["allowComments", "allowTrailingCommas"] }).compile(mapJsonSchema());
const errorsIn = (text) => (validate(JSON.parse(text)) ? [] : validate.errors);

test("the server's schema is the one in docs/ (to renew that, run this file with -u)", async () => {
  const response = await fetch(`${(await startServer()).url}/map.schema.json`);
  await expect(`${JSON.stringify(await response.json(), null, 2)}\n`).toMatchFileSnapshot(
    "../../docs/map.schema.json",
  );
});

test("every key has a description", () => {
  const undescribed = [];
  JSON.stringify(mapJsonSchema(), (key, value) => {
    if (key === "properties")
      undescribed.push(...Object.keys(value).filter((each) => !value[each].description));
    return value;
  });
  expect(undescribed).toEqual([]);
});

test("it accepts our maps", () => {
  const maps = [ORCHARD, ...Object.values(BUILT_IN_MAPS).map((map) => JSON.stringify(map))];
  expect(maps.flatMap(errorsIn)).toEqual([]);
});

test.runIf(hasReferenceMaps).each(LOADABLE_MAPS)("it accepts Padloper's %s", (name) => {
  expect(errorsIn(readFileSync(join(REFERENCE_MAPS, name), "utf8"))).toEqual([]);
});

test.each([
  ["actors.1.behaviors.updates.0.action", "foward"],
  ["actors.1.behaviors.updates.0.param", "fast"],
  ["actors.1.components.sprite", "dragon"],
  ["screen.width", undefined],
  ["screen.width", 5],
  ["rules.0.consequences", []],
])("it refuses %s set to %j", (path, value) => {
  expect(errorsIn(orchardWith({ [path]: value }))).not.toEqual([]);
});
