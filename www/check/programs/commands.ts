/** Each test program's name, and what runs it in sh and in PowerShell, which lacks `&&`. */
export const PROGRAMS = {
  java: { file: "Check.java", command: "java Check.java" },
  cpp: { file: "check.cpp", command: "g++ -std=c++17 -o check check.cpp; ./check" },
  python: { file: "check.py", command: "python3 check.py", onWindows: "py check.py" },
};

export type ProgramLanguage = keyof typeof PROGRAMS;
