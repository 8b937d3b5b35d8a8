import { fileURLToPath } from "node:url";
import { defineConfig, type UserConfig } from "vite";

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

function page(root: string, name: string, base: string): UserConfig {
  return {
    root: path(root),
    base,
    publicDir: false,
    build: { outDir: path(`dist/${name}`), emptyOutDir: true, assetsInlineLimit: 0, target: "es2022" },
  };
}

/** One bundle for each place where our code runs, chosen by Vite's mode. */
const bundles: Record<string, UserConfig> = {
  activity: page("activity", "activity", "/"),
  sandbox: page("server/sandbox/page", "sandbox", "/sandbox/"),
  client: {
    build: {
      outDir: path("dist/client"),
      lib: { entry: path("shared/client/index.ts"), formats: ["es"], fileName: "client" },
    },
  },
  server: {
    build: {
      ssr: true,
      target: "node20",
      sourcemap: true,
      outDir: path("dist/server"),
      rolldownOptions: {
        input: {
          main: path("server/main.ts"),
          "node-client": path("server/node-client.ts"),
          "think-worker": path("server/matches/think-worker.ts"),
          "sqlite-worker": path("server/store/sqlite-worker.ts"),
        },
      },
    },
  },
};

export default defineConfig(({ mode }) => ({
  root: path("."),
  // `.env` holds the host's secrets, and one bundle serves any application.
  envDir: false,
  logLevel: "warn",
  ...bundles[mode],
}));
