import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [svelte()],
  logLevel: "warn",
  build: {
    // The content security policy allows no fonts from data: addresses.
    assetsInlineLimit: 0,
    license: { fileName: "assets/licenses.md" },
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000" } } },
});
