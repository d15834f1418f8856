export { getRuntime, getRuntime as getRuntimeRx } from "./language.js";
