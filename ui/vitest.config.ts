import { svelte } from "@sveltejs/vite-plugin-svelte";
import { svelteTesting } from "@testing-library/svelte/vite";
import { defineConfig } from "vitest/config";
import { poModules } from "./po-modules.js";

export default defineConfig({
  plugins: [svelte(), poModules, svelteTesting()],
  test: {
    include: ["tests/**/*.test.ts"],
    environment: "happy-dom",
    css: { include: /\?raw$/ },
    setupFiles: "tests/setup.ts",
    // Loading Svelte anew for each file would take longer than the tests do.
    isolate: false,
    maxWorkers: 1,
    unstubGlobals: true,
    restoreMocks: true,
    // No test measures speed, and the machine may be busy.
    testTimeout: 60_000,
  },
});
