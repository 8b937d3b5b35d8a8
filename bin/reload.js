// Part of each page under `npm run dev`: reloads it once the server has gone and come back.
const POLL_MS = 400;

let wasDown = false;

/** @returns {Promise<void>} */
async function poll() {
  const isUp = (await fetch("/healthz").catch(() => null))?.ok;
  if (isUp && wasDown) return location.reload();
  wasDown ||= !isUp;
  setTimeout(poll, POLL_MS);
}

// A frame that reloads itself never hears from Discord again. The sandbox around it reloads instead.
if (window.top === window) void poll();
