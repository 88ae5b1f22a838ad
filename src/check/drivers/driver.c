// Calls a solution as LeetCode does. It follows the solution in one file, of C or of C++.
// Contest programs redefine these.
#undef int
#undef double

int main(void) {
  int kw[4];
  if (getenv("KNIGHTWALK_PRINT")) setvbuf(stdout, NULL, _IONBF, 0);
  fprintf(stderr, "\n__MARK__\n");
  fflush(stderr);
  while (scanf("%d %d %d %d", kw, kw + 1, kw + 2, kw + 3) == 4) {
    fprintf(stderr, "\n__MARK__ %.17g\n", (double)__CALL__);
    fflush(stderr);
  }
  return 0;
}
