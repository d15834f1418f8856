import "@fontsource-variable/fraunces/wght.css";
import "@fontsource-variable/nunito-sans/wght.css";
import { mount } from "svelte";
import App from "./App.svelte";
import { ignoreStrayTaps } from "./shell/double-tap";
import "./styles/theme.css";
import "./styles/scale.css";
import "./styles/base.css";
import "./styles/controls.css";

const INSTALL_AFTER_MS = 3000;

// The newest things that the app needs: in Chrome 111, Firefox 121 and Safari 16.4.
const isRecent = "toSorted" in [] && "timeout" in AbortSignal && CSS.supports("selector(:has(a))");

if (isRecent) {
  ignoreStrayTaps();
  mount(App, { target: document.body });
  // Once the page has what it needs. Plain HTTP has no service workers.
  const install = () => navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
  if (import.meta.env.PROD) setTimeout(install, INSTALL_AFTER_MS);
} else {
  document.body.textContent = "This browser is too old for Wordhall. Update it, or try another.";
}
