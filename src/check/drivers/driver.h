// What the drivers for C and C++ share.
#include <stdio.h>
#include <stdlib.h>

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

typedef int kwInt;
typedef double kwDouble;
static long kwSteps;
static kwDouble (*kwVersions[1 << 14])(kwInt *);
struct KnightwalkVersion {
  KnightwalkVersion(kwInt index, kwDouble (*call)(kwInt *)) { kwVersions[index] = call; }
};
static void kwTick() {
  if (--kwSteps < 0) throw kwSteps;
}
#endif
