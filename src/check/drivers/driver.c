// Calls a solution as LeetCode does, or one of many versions of it. It follows the solution in one file, of C or of C++.
#ifdef KNIGHTWALK_SANITIZED
#ifdef __cplusplus
extern "C" {
#endif
size_t __sanitizer_get_current_allocated_bytes(void);
int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void *, size_t), void (*)(const volatile void *));
#ifdef __cplusplus
}
#endif
static size_t kwMost;
static void kwOnFree(const volatile void *kwPlace) {
  size_t kwBytes = __sanitizer_get_current_allocated_bytes();
  if (kwBytes > kwMost) kwMost = kwBytes;
}
static void kwOnAllocate(const volatile void *kwPlace, size_t kwSize) { kwOnFree(kwPlace); }
#endif

int main(void) {
  kwWhole kw[8];
#ifdef KNIGHTWALK_PROGRAMS
  // The rest of the input is the program's own, so none of it may be read ahead.
  setvbuf(stdin, NULL, _IONBF, 0);
  return scanf("%lld %lld", kw, &kwSteps) == 2 && kwVersions[kw[0]] ? kwVersions[kw[0]](kw) : 1;
#endif
  if (getenv("KNIGHTWALK_PRINT")) fputs("__MARK__", stdout), fflush(stdout), setvbuf(stdout, NULL, _IONBF, 0);
  fprintf(stderr, "\n__MARK__\n");
  for (;;) {
    kwReal kwValue = __builtin_nan("");
    fflush(stderr);
#ifdef KNIGHTWALK_VERSIONS
    if (scanf("%lld %lld", kw + 7, &kwSteps) != 2) return 0;
#endif
    for (int kwPlace = 0; kwPlace < __COUNT__; kwPlace++)
      if (scanf("%lld", kw + kwPlace) != 1) return 0;
#ifdef KNIGHTWALK_VERSIONS
    try {
      if (kwVersions[kw[7]]) kwValue = kwVersions[kw[7]](kw);
    } catch (...) {
    }
#else
#ifdef KNIGHTWALK_SANITIZED
    size_t kwBefore = kwMost = getenv("KNIGHTWALK_WEIGH") ? __sanitizer_get_current_allocated_bytes() : 0;
    if (kwBefore) __sanitizer_install_malloc_and_free_hooks(kwOnAllocate, kwOnFree);
#endif
    __ARGUMENTS__
    kwValue = __CALL__;
#ifdef KNIGHTWALK_SANITIZED
    if (kwBefore) kwValue = kwMost - kwBefore;
#endif
#endif
    // A whole number is written with all its digits.
    if (kwValue > -9e18 && kwValue < 9e18 && kwValue == (kwWhole)kwValue) fprintf(stderr, "\n__MARK__ %lld\n", (kwWhole)kwValue);
    else fprintf(stderr, "\n__MARK__ %.17g\n", (double)kwValue);
  }
}
