// What the Activity's modules read of a page as they load.
import { vi } from "vitest";

vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("document", { documentElement: { lang: "en" } });
vi.stubGlobal("matchMedia", () => ({ matches: false }));
vi.stubGlobal("location", new URL("http://localhost"));
vi.stubGlobal("navigator", { userAgent: "" });
