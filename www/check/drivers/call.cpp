// Holds the solution and calls it. It is compiled apart from the driver, so that the solution meets
// no header or name that it did not ask for.
#ifdef CHALKSTEP_RENAME
// Which C functions a standard header brings along differs from one system to the next.
#include <bits/stdc++.h>
@RENAMES@
#endif
#define main chalkstep_own_main
#include "solution.cpp"
#undef main
// With `#define int long long`, the solution's signature may use the macro or get round it.
#ifdef CHALKSTEP_PLAIN_INT
#undef int
#endif

#line 1 "chalkstep-call"
long chalkstep_next();
void chalkstep_return(long long number);
void chalkstep_return(const char* text);
template <class Text> auto chalkstep_return(const Text& text) -> decltype(void(text.c_str())) {
  chalkstep_return(text.c_str());
}

void chalkstep_call() {
  int chalkstep_rows = chalkstep_next();
  int chalkstep_cols = chalkstep_next();
  int chalkstep_number = chalkstep_next();
  std::vector<@ROW@> chalkstep_table(chalkstep_rows, @ROW@(chalkstep_cols, 0));
  for (auto& chalkstep_row : chalkstep_table) {
    for (auto& chalkstep_cell : chalkstep_row) chalkstep_cell = chalkstep_next();
  }
  chalkstep_return(CHALKSTEP_ENTRY(@ARGUMENTS@));
}
