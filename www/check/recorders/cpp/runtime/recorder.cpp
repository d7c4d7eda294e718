// The driver with the hooks behind it: when watching starts and stops, and what each hook tells.
// Like the driver, it uses no C function with a name that a person might give to a global.
namespace chalkstep {
void beforeReply();
}
#define CHALKSTEP_BEFORE_REPLY chalkstep::beforeReply();
#include "driver.cpp"

#include <chrono>
#include <new>
#ifdef __APPLE__
#include <malloc/malloc.h>
#else
#include <malloc.h>
#endif

#include "output.h"
#include "variables.h"

namespace chalkstep {
bool isOn;

namespace {
using Clock = std::chrono::steady_clock;
// Pages that have been opened are sealed again after so many lines.
const Size SEAL_EVERY = 256;

struct Recorder {
  Events events;
  Output output;
  Variables variables{events};
  std::vector<Size> lengths;
  Size lines = 0;
  Clock::time_point deadline;
};
// The solution's globals may be made before this file's, and unmade after them.
Recorder& recorder() {
  static Recorder& it = *new Recorder;
  return it;
}

// Unlike `isOn`, it holds inside the solution's destructors too.
bool isWatching;
bool isInHook;
int repliesSoFar;
std::terminate_handler driversTerminate;

void noteStop(const char* limit) {
  FILE* file = std::fopen("stop", "w");
  std::fputs(limit, file);
  std::fclose(file);
}

void stopWatching() {
  isOn = isWatching = false;
  recorder().events.flush();
  recorder().output.discard();
  pages::setAll(true);
}

void runOn(const char* limit) {
  stopWatching();
  noteStop(limit);
  seconds = RUN_ON_SECONDS;
  startClock();
}

// Around the work of each hook.
struct Hook {
  Recorder& it = recorder();
  Hook() { isInHook = true; }
  ~Hook() {
    commit();
    isInHook = false;
  }
  void commit() {
    if (!isWatching) return;
    if (it.events.isFull()) runOn("bytes");
    else it.events.commit();
  }
  void catchUp(bool isLineOver) {
    it.output.drain(it.events);
    it.variables.scan(isLineOver);
  }
};

void startWatching() {
  isOn = isWatching = true;
  recorder().deadline = Clock::now() + std::chrono::seconds(MOST_SECONDS);
  recorder().output.capture();
  pages::catchWrites();
  std::atexit(onExit);
  driversTerminate = std::set_terminate([] { onExit(), driversTerminate(); });
}

#ifdef __linux__
// The hooks make each frame larger. Elsewhere the linker sets the stack's size.
const bool hasLargerStack = [] {
  rlimit limit;
  getrlimit(RLIMIT_STACK, &limit);
  limit.rlim_cur = std::max(limit.rlim_cur, std::min<rlim_t>(limit.rlim_max, STACK_BYTES));
  return setrlimit(RLIMIT_STACK, &limit) == 0;
}();
#endif

Size sizeOfBlock(void* block) {
#if defined(_WIN32)
  return _msize(block);
#elif defined(__APPLE__)
  return malloc_size(block);
#else
  return malloc_usable_size(block);
#endif
}

void release(void* block) {
  if (block && isWatching && !isInHook) {
    Hook().it.variables.forget((char*)block, (char*)block + sizeOfBlock(block));
  }
  std::free(block);
}
}  // namespace

// While watching, a reply means a crash, after which the solution's data is not safe to read.
void beforeReply() {
  repliesSoFar++;
  if (!isWatching) return;
  if (!isInHook) {
    Hook hook;
    hook.it.output.drain(hook.it.events);
  }
  isWatching = isOn = false;
  recorder().events.flush();
}

void onLine(unsigned line) noexcept {
  Hook hook;
  Recorder& it = hook.it;
  hook.catchUp(true);
  if (it.lines % SEAL_EVERY == 0) pages::setAll(false);
  const char* limit = it.lines == MOST_LINES ? "lines" : it.lines % 16 == 0 && Clock::now() > it.deadline ? "seconds" : nullptr;
  it.lines++;
  if (!limit) it.events << line << ",\n";
  else if (hook.commit(), isWatching) runOn(limit);
}

void onMention(const char* name) noexcept { recorder().variables.mention(name); }

bool onCall(const char* name, unsigned line) noexcept {
  static bool hasStarted;
  if (!isOn && (hasStarted || repliesSoFar <= EARLIER_CALLS)) return false;
  Hook hook;
  if (hasStarted) hook.catchUp(false);
  else startWatching();
  hook.it.variables.open();
  hook.it.events << "[\"call\",";
  hook.it.events.name(name);
  hook.it.events << "," << line << "],\n";
  hook.commit();
  if (!std::exchange(hasStarted, true)) hook.it.variables.showGlobals();
  return true;
}

void onReturn(const Part* value) noexcept {
  Hook hook;
  hook.catchUp(true);
  hook.it.variables.close(value);
  hook.commit();
  if (isWatching && !hook.it.variables.depth()) stopWatching();
}

unsigned onDeclare(const Part& variable, unsigned traits) noexcept {
  return variable.type->isFunction ? 0 : Hook().it.variables.declare(variable, traits);
}

void onScopeEnd(unsigned slot) noexcept { Hook().it.variables.end(slot); }

void onGlobal(const Part& variable, const char* owner, bool isConstant) noexcept {
  if (variable.type->isFunction) return;
  Hook hook;
  hook.it.variables.addGlobal(variable, owner);
  if (!isConstant) pages::watch(variable.at, variable.type->size);
  if (isWatching) hook.it.variables.showGlobals();
}

void onNew(const void* at, const Type* type) noexcept { Hook().it.variables.allocate({at, type}); }

void pushLength(Size length) noexcept { recorder().lengths.push_back(length); }

Size popLength() noexcept {
  Size length = recorder().lengths.back();
  recorder().lengths.pop_back();
  return length;
}

void onExit() noexcept {
  if (isOn && !isInHook) Hook().catchUp(false);
  if (isWatching) stopWatching();
}

// Whatever the compiler would run next is no part of the solution.
void onMissingReturn() noexcept {
  onExit();
  stop(R"("kind": "exception", "hint": "no-return")");
}
}  // namespace chalkstep

void* operator new(std::size_t size) {
  if (void* block = std::malloc(size ? size : 1)) return block;
  throw std::bad_alloc();
}
void* operator new[](std::size_t size) { return operator new(size); }
void operator delete(void* block) noexcept { chalkstep::release(block); }
void operator delete[](void* block) noexcept { chalkstep::release(block); }
void operator delete(void* block, std::size_t) noexcept { chalkstep::release(block); }
void operator delete[](void* block, std::size_t) noexcept { chalkstep::release(block); }
