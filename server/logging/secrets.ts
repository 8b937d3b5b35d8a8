/** Moulin logs no secret itself, but another library's error may quote an address or a header. */
const QUOTED_SECRETS = [
  /(?<=:\/\/[^\s:/@]*:)[^\s/]+(?=@)/g,
  /(?<=[?&](?:password|token|code|client_secret)=)[^\s&]+/gi,
  /(?<=\/(?:webhooks|interactions)\/\d+\/)[\w.-]+/g,
  /(?<=\b(?:Bot|Bearer|Basic) )[\w.~+/=-]{16,}/g,
];

/** A reviver for `JSON.parse`. */
export function withoutSecrets(_key: string, value: unknown): unknown {
  if (typeof value !== "string") return value;
  return QUOTED_SECRETS.reduce((text, secret) => text.replace(secret, "[secret]"), value);
}
