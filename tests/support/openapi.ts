import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import type { Exchange } from "../../sandbox/rest/api.ts";

const { REFERENCE_DIR } = process.env;
const file = REFERENCE_DIR ? join(REFERENCE_DIR, "discord", "openapi.json") : "";

export const hasOpenApi = existsSync(file);
if (!hasOpenApi) {
  process.stderr.write(
    "Skipping the checks against Discord's OpenAPI file. To run them, save specs/openapi.json from " +
      "discord/discord-api-spec as discord/openapi.json in a folder, and set REFERENCE_DIR to that folder.\n",
  );
}

/** The file does not describe the token exchange. */
const UNDESCRIBED_PATHS = ["/oauth2/token"];

let loaded: ReturnType<typeof load>;

function load() {
  const spec = JSON.parse(readFileSync(file, "utf8"));
  const ajv = new Ajv2020({
    strict: false,
    validateSchema: false,
    inlineRefs: false,
    formats: {
      snowflake: /^(0|[1-9]\d*)$/,
      "date-time": (text) => /^\d{4}-\d\d-\d\dT/.test(text) && !Number.isNaN(Date.parse(text)),
      uri: (text) => URL.canParse(text),
      int32: { type: "number", validate: (number) => number === (number | 0) },
      int64: true,
      double: true,
      nonce: true,
    },
  });
  // The file gives the codes of field errors as integers; Discord's reference shows them as strings.
  spec.components.schemas.InnerErrors.properties._errors.items = {
    type: "object",
    properties: { code: { type: "string" }, message: { type: "string" } },
    required: ["code", "message"],
  };
  // It gives a command's permissions as an integer; Discord's reference, and discord.js, use a string.
  spec.components.schemas.ApplicationCommandUpdateRequest.properties.default_member_permissions = {
    type: ["string", "null"],
  };
  ajv.addSchema(spec, "discord");
  // A literal segment such as `@me` wins over a parameter in the same place.
  const templates = Object.keys(spec.paths).sort((a, b) => a.split("{").length - b.split("{").length);
  return { spec, ajv, templates };
}

function pointer(...keys) {
  return `#/${keys.map((key) => encodeURIComponent(key.replaceAll("/", "~1"))).join("/")}`;
}

function mismatch(what, holder, value) {
  const validate = loaded.ajv.getSchema(`discord${holder}/content/application~1json/schema`);
  if (!validate) return [`the ${what} should have no JSON body`];
  return validate(value) ? [] : [loaded.ajv.errorsText(validate.errors.slice(0, 6), { dataVar: what })];
}

function requestProblems({ query, body }, operation, at) {
  const known = (operation.parameters ?? []).map(({ name }) => name);
  const unknown = Object.keys(query).filter((name) => !known.includes(name));
  const problems = unknown.map((name) => `unknown query parameter ${name}`);
  if (body !== undefined) return [...problems, ...mismatch("request", `${at}/requestBody`, body)];
  return operation.requestBody?.required ? [...problems, "the request needs a body"] : problems;
}

function responseProblems({ status, response }, operation, at) {
  // Server errors and HTML pages are only ever injected, and the file describes none.
  if (status >= 500 || typeof response === "string") return [];
  const key = status >= 400 && status !== 429 ? "4XX" : String(status);
  const described = operation.responses[key];
  if (!described) return [`status ${status} is not described`];
  return status === 204 ? [] : mismatch("response", described.$ref ?? `${at}/responses/${key}`, response);
}

function problemsOf(exchange) {
  const method = exchange.method.toLowerCase();
  const template = loaded.templates.find((each) =>
    new RegExp(`^${each.replaceAll(/\{\w+\}/g, "[^/]+")}$`).test(exchange.path),
  );
  const operation = loaded.spec.paths[template]?.[method];
  if (!operation) return ["no such route"];
  const at = pointer("paths", template, method);
  return [...requestProblems(exchange, operation, at), ...responseProblems(exchange, operation, at)];
}

/** Every way in which the requests and their responses depart from Discord's OpenAPI file. */
export function openApiProblems(traffic: readonly Exchange[]): string[] {
  loaded ??= load();
  return traffic
    .filter(({ path }) => !UNDESCRIBED_PATHS.includes(path))
    .flatMap((exchange) =>
      problemsOf(exchange).map((problem) => `${exchange.method} ${exchange.path}: ${problem}`),
    );
}
