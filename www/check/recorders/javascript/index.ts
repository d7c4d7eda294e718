export { recordingDriver } from "./driver.js";
export { takeJavaScript } from "./record.js";
