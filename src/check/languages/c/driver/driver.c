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

static void kwReply(kwReal kwValue) {
  if (kwGaveNothing) fputs("nothing", stderr);
  // A whole number is written with all its digits.
  else if (kwValue > -9e18 && kwValue < 9e18 && kwValue == (kwWhole)kwValue) fprintf(stderr, "%lld", (kwWhole)kwValue);
  else fprintf(stderr, "%.17g", (double)kwValue);
}

static int kwRead(kwWhole *kwNumbers, int kwCount) {
  for (int kwPlace = 0; kwPlace < kwCount; kwPlace++)
    if (scanf("%lld", kwNumbers + kwPlace) != 1) return 0;
  return 1;
}

#ifdef KNIGHTWALK_VERSIONS
#ifndef _WIN32
// A failed check raises one of these signals. To go on after it saves a new process for the next version.
static sigjmp_buf kwEscape;
static void kwOnSignal(int) { siglongjmp(kwEscape, 1); }
#endif

// Gives whether the version came to its end.
static bool kwTry(kwWhole kwVersion, kwWhole *kw, kwReal *kwValue) {
  memset(kwCounts, 0, sizeof kwCounts);
#ifndef _WIN32
  if (sigsetjmp(kwEscape, 1)) return false;
#endif
  try {
    if (kwVersions[kwVersion]) *kwValue = kwVersions[kwVersion](kw);
    return kwVersions[kwVersion];
  } catch (...) {
    return false;
  }
}

static void kwWriteCounts(FILE *kwFile) {
  int kwLast = 199;
  while (kwLast > 0 && !kwCounts[kwLast]) kwLast--;
  for (int kwBlock = 0; kwBlock <= kwLast; kwBlock++) fprintf(kwFile, kwBlock ? ",%lld" : " @%lld", kwCounts[kwBlock]);
  fputs("\n", kwFile);
  fflush(kwFile);
}

int main(void) {
  kwWhole kwHead[2], kw[8];
  kwReal kwValue;
#ifndef _WIN32
  for (int kwSignal : {SIGILL, SIGTRAP, SIGABRT, SIGFPE}) signal(kwSignal, kwOnSignal);
#endif
#ifdef KNIGHTWALK_PROGRAMS
  // The rest of the input is the program's own, so none of it may be read ahead.
  setvbuf(stdin, NULL, _IONBF, 0);
  if (!kwRead(kwHead, 2)) return 1;
  kwStepsLeft = kwHead[1];
  bool kwEnded = kwTry(kwHead[0], kw, &kwValue) && kwValue == 0;
#if defined _GLIBCXX_IOSTREAM || defined _LIBCPP_IOSTREAM
  std::cout.flush();
#endif
  if (!kwEnded) fputs("\nfailed", stdout);
  kwWriteCounts(stdout);
  return 0;
#endif
  setvbuf(stderr, NULL, _IOFBF, 1 << 12);
  for (fputs("\n__MARK__\n", stderr), fflush(stderr); kwRead(kwHead, 2) && kwRead(kw, __COUNT__); kwWriteCounts(stderr)) {
    kwStepsLeft = kwHead[1];
    bool kwEnded = kwTry(kwHead[0], kw, &kwValue);
    fputs(kwEnded ? "\n__MARK__ " : "\n__MARK__ failed", stderr);
    if (kwEnded) kwReply(kwValue);
  }
}
#else
int main(void) {
  kwWhole kw[8];
  if (getenv("KNIGHTWALK_PRINT")) fputs("__MARK__", stdout), fflush(stdout), setvbuf(stdout, NULL, _IONBF, 0);
  setvbuf(stderr, NULL, _IOLBF, 1 << 12);
  for (fputs("\n__MARK__\n", stderr), fflush(stderr); kwRead(kw, __COUNT__); fflush(stderr)) {
#ifdef KNIGHTWALK_SANITIZED
    size_t kwBefore = kwMost = getenv("KNIGHTWALK_WEIGH") ? __sanitizer_get_current_allocated_bytes() : 0;
    if (kwBefore) __sanitizer_install_malloc_and_free_hooks(kwOnAllocate, kwOnFree);
#endif
    __ARGUMENTS__
    kwReal kwValue = __CALL__;
#ifdef KNIGHTWALK_SANITIZED
    if (kwBefore) kwValue = kwMost - kwBefore;
#endif
    fputs("\n__MARK__ ", stderr);
    kwReply(kwValue);
    fputs("\n", stderr);
  }
}
#endif
