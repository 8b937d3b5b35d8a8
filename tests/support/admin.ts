import { startServer } from "./moulin.ts";

export const ADMIN_KEY = "a-key-that-only-the-backend-knows";

export function adminOf({ url }, key = ADMIN_KEY) {
  return async (method, path, body = undefined) => {
    const response = await fetch(`${url}/api${path}`, {
      method,
      headers: { authorization: `Bearer ${key}` },
      body: JSON.stringify(body),
    });
    return {
      status: response.status,
      body: await response.json().catch(() => null),
      headers: response.headers,
    };
  };
}

export async function startWithBackend(limits = {}) {
  const server = await startServer({ env: { ADMIN_KEY }, limits });
  const admin = adminOf(server);
  const mint = async (userId, more = {}) =>
    (await admin("POST", "/tokens", { userId, name: userId, ...more })).body.token;
  return {
    ...server,
    admin,
    mint,
    user: async (userId, more = {}) => server.connect({ token: await mint(userId, more) }),
  };
}
