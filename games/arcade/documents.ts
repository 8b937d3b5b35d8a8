import * as z from "zod/mini";
import { writtenMap } from "./rules/format/schema.ts";
import { spellings } from "./rules/format/values.ts";
import { mapSchemaText as text } from "./text/json-schema.ts";

/** The validator as a JSON Schema, for code editors. Draft 7 is the one that they all read. */
export function mapJsonSchema(): object {
  const { $schema, ...schema } = z.toJSONSchema(writtenMap, {
    target: "draft-7",
    io: "input",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }): void {
      const spelling = spellings.get(zodSchema);
      if (spelling) Object.assign(jsonSchema, { enum: undefined }, spelling);
      if (!(zodSchema instanceof z.core.$ZodObject)) return;
      const { shape } = zodSchema._zod.def;
      // Zod takes a value that a function reads to be optional.
      jsonSchema.required = Object.keys(shape).filter((key) => !(shape[key] instanceof z.core.$ZodOptional));
      const properties = jsonSchema.properties ?? {};
      const descriptions = text.keysOf(Object.keys(properties));
      for (const [key, property] of Object.entries(properties))
        if (typeof property === "object") properties[key] = { description: descriptions[key], ...property };
    },
  });
  return {
    $schema,
    title: text.title,
    description: text.description,
    allowTrailingCommas: true,
    allowComments: true,
    ...schema,
  };
}

export const documents = { "/map.schema.json": mapJsonSchema };
