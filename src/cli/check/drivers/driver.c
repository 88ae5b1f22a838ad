// Calls a solution as LeetCode does. It follows the solution in one file, of C or of C++.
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
#endif

// Contest programs redefine these.
#undef int
#undef double

int main(void) {
  int kw[4];
  fprintf(stderr, "\n__MARK__\n");
  fflush(stderr);
  while (scanf("%d %d %d %d", kw, kw + 1, kw + 2, kw + 3) == 4) {
    fprintf(stderr, "\n__MARK__ %.17g\n", (double)__CALL__);
    fflush(stderr);
  }
  return 0;
}
