// The bundle runs every `import()` through this, in place of Vite's helper (see vite.config.ts). Chromium remembers
// a failed import until the page reloads, which Discord does not survive. So each file is first fetched into the
// cache, where a failure leaves no trace, and trying again works.
import { LoadFailure } from "./failure.ts";
import { inTime } from "./in-time.ts";

const arrivals = new Map<string, Promise<unknown>>();

function addStyles(href: string, signal: AbortSignal): Promise<unknown> {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  signal.onabort = (): void => link.remove();
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = (): void => reject(new Error(`${href} did not load.`));
    document.head.append(link);
  });
}

async function cache(url: string, signal: AbortSignal): Promise<unknown> {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`${url} was answered with ${response.status}.`);
  return response.arrayBuffer().then(() => null);
}

/** A request that stalls is given up like one that fails, or trying again would wait on it too. */
function request(url: string): Promise<unknown> {
  const attempt = new AbortController();
  const arrival = inTime((url.endsWith(".css") ? addStyles : cache)(url, attempt.signal));
  arrivals.set(url, arrival);
  arrival.catch(() => {
    attempt.abort();
    arrivals.delete(url);
  });
  return arrival;
}

function arrive(url: string): Promise<unknown> {
  if (document.querySelector(`[src="${url}"], [rel=modulepreload][href="${url}"]`)) return Promise.resolve();
  return arrivals.get(url) ?? request(url);
}

export async function __vitePreload<Module>(
  load: () => Promise<Module>,
  needs: readonly string[] = [],
): Promise<Module> {
  await Promise.all(needs.map((file) => arrive(`/${file}`))).catch((cause: unknown) => {
    throw new LoadFailure("A part of the Activity did not load.", { cause });
  });
  return load();
}
