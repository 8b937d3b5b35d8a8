// Loaded into every server under test, so that each is read in the same way. The figures cover all its threads.
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  process.on("message", () => {
    const { user, system } = process.cpuUsage();
    process.send({ cpuUs: user + system, rssBytes: process.memoryUsage.rss(), atMs: performance.now() });
  });
  process.on("disconnect", () => process.exit());
}
