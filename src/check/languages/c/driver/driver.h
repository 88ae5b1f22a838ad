// What a solution in C or C++ and its driver share. Contest programs redefine int and double, so it names its own types.
#undef int
#undef double
#include <stdio.h>
#include <stdlib.h>
typedef int kwInt;
typedef long long kwWhole;
typedef long double kwReal;

// Stands for the value of a function that returns none.
static kwInt kwGaveNothing;
static kwReal kwNothing(void) { return kwGaveNothing = 1; }

#ifdef __cplusplus
#include <new>
template <class KnightwalkType> struct KnightwalkFresh {
  KnightwalkType *knightwalk_object = new (calloc(1, sizeof(KnightwalkType))) KnightwalkType();
  KnightwalkType *operator->() { return knightwalk_object; }
  ~KnightwalkFresh() {
    knightwalk_object->~KnightwalkType();
    free(knightwalk_object);
  }
};

#ifdef KNIGHTWALK_VERSIONS
#include <setjmp.h>
#include <signal.h>
static kwWhole kwStepsLeft, kwCounts[200];
static kwReal (*kwVersions[1 << 14])(kwWhole *);
struct KnightwalkVersion {
  KnightwalkVersion(kwInt index, kwReal (*call)(kwWhole *)) { kwVersions[index] = call; }
};
static void kwTick(kwInt block) {
  kwCounts[block]++;
  if (--kwStepsLeft < 0) throw kwStepsLeft;
}
#endif
#endif
