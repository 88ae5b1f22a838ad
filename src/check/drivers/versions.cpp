// Calls one of many versions of a solution, which stand above it in one file.
#undef int
#undef double

int main() {
  int version, kw[4];
  fprintf(stderr, "\n__MARK__\n");
  while (scanf("%d %ld %d %d %d %d", &version, &kwSteps, kw, kw + 1, kw + 2, kw + 3) == 6) {
    double value = NAN;
    try {
      if (kwVersions[version]) value = kwVersions[version](kw);
    } catch (...) {
    }
    fprintf(stderr, "\n__MARK__ %.17g\n", value);
    fflush(stderr);
  }
}
