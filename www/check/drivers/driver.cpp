// The C++ driver: calls the solution on each case on standard input, and tells how it crashes.
// A new process is a fresh load. Its arguments are a time limit in seconds, and 1 to mute printing.
//
// The solution's globals take the place of any C function of the same name, so this file uses none
// with a name that a person might choose, such as `read`, `dup`, `time` or `signal`.

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>
#endif

void chalkstep_call();

namespace {
FILE *requests, *replies;
int seconds;
bool isSanitized;
char* stackTop;

// `fields` is JSON; `text`, if any, is the value of its last name.
void reply(const char* fields, const char* text = nullptr) {
#ifdef CHALKSTEP_BEFORE_REPLY
  CHALKSTEP_BEFORE_REPLY
#endif
  std::cout.flush();
  std::fflush(stdout);
  std::fprintf(replies, "\036chalkstep {%s", fields);
  if (text) {
    std::fputc('"', replies);
    for (int at = 0; text[at] && at < 200; at++) {
      unsigned char c = text[at];
      std::fprintf(replies, c < ' ' || c > '~' || c == '"' || c == '\\' ? "\\u%04x" : "%c", c);
    }
    std::fputc('"', replies);
  }
  std::fputs("}\n", replies);
  if (std::fflush(replies) != 0) std::_Exit(1);
}

[[noreturn]] void stop(const char* fields) {
  reply(fields);
  std::_Exit(1);
}

void timeOut() {
  char fields[64];
  std::snprintf(fields, sizeof fields, R"("kind": "time-out", "seconds": %d)", seconds);
  stop(fields);
}

void uncaught() {
  const char* fields = R"("kind": "exception", "message": )";
  try {
    if (std::current_exception()) throw;
  } catch (const std::exception& error) {
    reply(fields, error.what());
  } catch (...) {
    reply(fields, "an exception of an unknown type");
  }
  // The stack is not unwound yet, so a sanitizer can still tell the line.
  std::abort();
}

#ifdef _WIN32
const char* const NOWHERE = "NUL";
void catchCrashes() {
  ULONG spareStack = 1 << 16;
  SetThreadStackGuarantee(&spareStack);
  SetUnhandledExceptionFilter([](EXCEPTION_POINTERS* crash) -> LONG {
    DWORD code = crash->ExceptionRecord->ExceptionCode;
    if (code == EXCEPTION_STACK_OVERFLOW) stop(R"("kind": "stack-overflow")");
    if (code == EXCEPTION_INT_DIVIDE_BY_ZERO) stop(R"("kind": "exception", "hint": "division")");
    if (code == EXCEPTION_ACCESS_VIOLATION) stop(R"("kind": "exception", "hint": "bad-access")");
    return EXCEPTION_CONTINUE_SEARCH;
  });
}

void startClock() {
  static HANDLE timer;
  if (timer) DeleteTimerQueueTimer(nullptr, timer, nullptr);
  CreateTimerQueueTimer(&timer, nullptr, [](void*, BOOLEAN) { timeOut(); }, nullptr, seconds * 1000, 0, 0);
}
#else
const char* const NOWHERE = "/dev/null";
void catchCrashes() {
  static char spareStack[1 << 17];
  stack_t stack = {};
  stack.ss_sp = spareStack;
  stack.ss_size = sizeof spareStack;
  sigaltstack(&stack, nullptr);
  static rlimit limit;
  getrlimit(RLIMIT_STACK, &limit);
  struct sigaction action = {};
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  action.sa_sigaction = [](int sent, siginfo_t* info, void*) {
    if (sent == SIGPROF) timeOut();
    if (sent == SIGFPE) stop(R"("kind": "exception", "hint": "division")");
    if (sent != SIGSEGV && sent != SIGBUS) stop(R"("kind": "exception", "hint": "aborted")");
    long long depth = stackTop - (char*)info->si_addr;
    if (depth > 0 && depth < (long long)limit.rlim_cur + (1 << 24)) stop(R"("kind": "stack-overflow")");
    stop(R"("kind": "exception", "hint": "bad-access")");
  };
  sigaction(SIGPROF, &action, nullptr);
  if (isSanitized) return;
  for (int sent : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) sigaction(sent, &action, nullptr);
}

void startClock() {
  itimerval cpuTime = {{0, 0}, {seconds, 0}};
  setitimer(ITIMER_PROF, &cpuTime, nullptr);
}
#endif
}  // namespace

long chalkstep_next() {
  long number;
  if (std::fscanf(requests, "%ld", &number) != 1) std::_Exit(0);
  return number;
}

void chalkstep_return(long long number) {
  char text[32];
  std::snprintf(text, sizeof text, "%lld", number);
  reply(R"("kind": "returned", "type": "number", "text": )", text);
}

void chalkstep_return(const char* text) { reply(R"("kind": "returned", "type": "string", "text": )", text); }

int main(int, char** argv) {
  char top;
  stackTop = &top;
  seconds = std::atoi(argv[1]);
  const int REQUESTS = 20, REPLIES = 21;
  dup2(0, REQUESTS);
  dup2(1, REPLIES);
  // A sanitizer reports on standard error, and has more to say about a crash than we do.
  isSanitized = std::getenv("CHALKSTEP_SANITIZED");
  if (!isSanitized) dup2(1, 2);
  requests = fdopen(REQUESTS, "r");
  replies = fdopen(REPLIES, "w");
  std::freopen(NOWHERE, "r", stdin);
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  if (argv[2][0] == '1') {
    std::freopen(NOWHERE, "w", stdout);
    std::cout.setstate(std::ios::badbit);
    std::cerr.setstate(std::ios::badbit);
  }
  std::set_terminate(uncaught);
  catchCrashes();
  reply(R"("kind": "ready")");
  while (true) {
    startClock();
    chalkstep_call();
  }
}
