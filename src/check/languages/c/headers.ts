// The headers that LeetCode has included already.

const includes = (headers: string): string =>
  headers.replace(/(\S+)\s*/g, "#if __has_include(<$1>)\n#include <$1>\n#endif\n");

export const C_HEADERS: string = includes(
  "stdio.h stdlib.h string.h math.h stdbool.h stdint.h limits.h float.h assert.h",
);

const BASIC = includes(
  "algorithm array cassert cfloat climits cmath cstdint cstdio cstdlib cstring limits numeric string tuple vector",
);
/** These take a third of a compile, so each is included only where the code has a sign of it. */
const HEAVY: Record<string, RegExp> = {
  "iomanip iostream sstream": /cin|cout|cerr|clog|stream|ios|endl/,
  "functional memory": /function|_ptr|make_[su]|ref\(|bind|invoke|mem_fn/,
  "map unordered_map": /map/,
  "set unordered_set bitset": /(?<!mem|off|re)set/,
  "deque queue stack list": /deque|queue|stack|list/,
};

/** What these texts are likely to need. */
export function usualHeaders(texts: readonly string[]): string {
  const heavy = Object.entries(HEAVY).filter(([, sign]) => texts.some((text) => sign.test(text)));
  return `${BASIC}${includes(heavy.map(([names]) => names).join(" "))}using namespace std;\n`;
}

/** Only GCC's library has bits/stdc++.h. For any other, this stands in. */
export const ALL_HEADERS: string =
  BASIC +
  includes(
    `${Object.keys(HEAVY).join(" ")} any atomic bit cctype charconv chrono cinttypes compare complex concepts cstddef ctime ` +
      "exception expected format forward_list fstream initializer_list iterator mutex numbers optional print random ranges " +
      "ratio regex span stdexcept string_view thread type_traits utility valarray variant",
  );
