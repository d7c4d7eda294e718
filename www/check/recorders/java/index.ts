// The Java recorder's sources, and how the command and the test program both compile and start it.

import driver from "../../drivers/Driver.java?raw";
import { argumentSlot, filled } from "../../drivers/slots.js";
import { SECONDS } from "../../session.js";
import type { Parameter } from "../../suite.js";
import { MOST } from "../take.js";
import Bytecode from "./Bytecode.java?raw";
import Contents from "./Contents.java?raw";
import Header from "./Header.java?raw";
import Heap from "./Heap.java?raw";
import Link from "./Link.java?raw";
import Most from "./Most.java?raw";
import Recorder from "./Recorder.java?raw";
import Scribe from "./Scribe.java?raw";
import Stepper from "./Stepper.java?raw";
import Stop from "./Stop.java?raw";
import Watched from "./Watched.java?raw";

const SOURCES = {
  ...{ Driver: driver, Most, Header },
  // In the recorder's own VM, and in the solution's.
  ...{ Recorder, Link, Stepper, Stop, Bytecode },
  ...{ Watched, Scribe, Heap, Contents },
};

/** These two VMs end too soon to gain from the slower compiler. */
const BRIEF = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"];

/** Arguments for `java`, in a folder that holds the files. Recorder.java says what follows `run`. */
export const JAVA_RECORDER = {
  module: "jdk.jdi",
  compile: [
    ...BRIEF,
    ...["-m", "jdk.compiler/com.sun.tools.javac.Main", "-encoding", "UTF-8", "-proc:none"],
    // The usual way to join strings takes long to start.
    ...["-XDstringConcat=inline", "-cp", ".", "Recorder.java", "Watched.java"],
  ],
  run: [...BRIEF, "--add-opens=jdk.jdi/com.sun.tools.jdi=ALL-UNNAMED", "-cp", ".", "Recorder"],
  /** Twice the usual, since a watched method is not compiled, and its frames are larger. */
  stackBytes: 2 * 2 ** 20,
};

/** Each file's name and text. */
export function javaRecorderFiles(parameters: Parameter[]): [string, string][] {
  const limits = Object.entries({ ...MOST, lines: MOST.lines.java, call_seconds: SECONDS.largest });
  const slots = {
    ...argumentSlot(parameters),
    ...Object.fromEntries(limits.map(([name, most]) => [name.toUpperCase(), String(most)])),
  };
  return Object.entries(SOURCES).map(([name, text]) => [`${name}.java`, filled(text, slots)]);
}
