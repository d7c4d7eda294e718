// The checker as the command uses it, built to dist/check. It is no part of the public library.

export { decode, init, lessons, MAX_TEXT_BYTES, parse, solve } from "../lib/index.js";
export { checkSolution } from "./checker.js";
export { ALL_HEADERS, callSource, FLAGS, SECOND_TRIES, STANDARD } from "./drivers/cpp.js";
export { default as javaDriver } from "./drivers/Driver.java?raw";
export { default as cppDriver } from "./drivers/driver.cpp?raw";
export { default as pythonDriver } from "./drivers/driver.py?raw";
export { default as cppEntry } from "./drivers/entry.cpp?raw";
export { javascriptDriver } from "./drivers/javascript.js";
export { readJavaScript } from "./drivers/scripts.js";
export { argumentSlot, filled } from "./drivers/slots.js";
export { measureGrowth } from "./growth/measure.js";
export { LANGUAGES, languageOf, plainCode, starterCode } from "./languages.js";
export * from "./recorders/cpp/index.js";
export * from "./recorders/java/index.js";
export * from "./recorders/javascript/index.js";
export * from "./recorders/python/index.js";
export { argumentsOf, recordSolution } from "./recorders/record.js";
export { MOST } from "./recorders/take.js";
export { LONGEST_CODE, REPORT_HEAD } from "./report.js";
export { kindOf, lineOf } from "./result.js";
export { instanceOn, LONGEST_PRINTED, openPython, requestLine } from "./runner.js";
export * from "./sentences/describe.js";
export { en } from "./sentences/en.js";
export { NOT_JUDGES, unrecordedEn } from "./sentences/unrecorded.js";
export { firstCase, rulesOf, tableOf } from "./suite.js";
