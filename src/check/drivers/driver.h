// What a solution in C or C++ and its driver share. Contest programs redefine int and double, so it names its own types.
#undef int
#undef double
#include <stdio.h>
#include <stdlib.h>
typedef int kwInt;
typedef long long kwWhole;
typedef long double kwReal;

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

static kwWhole kwSteps;
static kwReal (*kwVersions[1 << 14])(kwWhole *);
struct KnightwalkVersion {
  KnightwalkVersion(kwInt index, kwReal (*call)(kwWhole *)) { kwVersions[index] = call; }
};
static void kwTick(kwWhole count) {
  if ((kwSteps -= count) < 0) throw kwSteps;
}
#endif
