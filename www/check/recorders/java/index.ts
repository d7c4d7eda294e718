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
import Innermost from "./Innermost.java?raw";
import Link from "./Link.java?raw";
import Local from "./Local.java?raw";
import Most from "./Most.java?raw";
import Pool from "./Pool.java?raw";
import Recorder from "./Recorder.java?raw";
import Scribe from "./Scribe.java?raw";
import Start from "./Start.java?raw";
import Stepper from "./Stepper.java?raw";
import Stop from "./Stop.java?raw";
import Watched from "./Watched.java?raw";

const SOURCES = {
  ...{ Driver: driver, Most },
  // In the recorder's own VM, and in the solution's.
  ...{ Start, Recorder, Link, Stepper, Stop, Innermost, Local, Pool, Bytecode, Header },
  ...{ Watched, Scribe, Heap, Contents },
};

export const JAVA_RECORDER = {
  /** For `java`, in a folder that holds the files. Recorder.java says what follows them. */
  args: [
    "-XX:+UseSerialGC",
    // It ends too soon to gain from the slower compiler.
    "-XX:TieredStopAtLevel=1",
    "--add-opens=jdk.jdi/com.sun.tools.jdi=ALL-UNNAMED",
    "--class-path=.",
    "Start.java",
  ],
  /** Twice the usual, since a watched method is not compiled, and its frames are larger. */
  stackBytes: 2 * 2 ** 20,
  /** The recorder keeps the solution's time. This only ends one that is stuck itself. */
  stuckSeconds: 180,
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
