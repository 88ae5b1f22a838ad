import fc from "fast-check";

const pattern = fc.constantFrom([1, 2], [0, 1], [1, 1], [0, 2], [1, 3], [2, 3], [0, 6]);

/** Random small boards, holes, pieces and rules, with two open squares. */
export function settings(withInfinite) {
  const side = fc.integer({ min: 1, max: 5 });
  const square = fc.tuple(fc.nat(59), fc.nat(59));
  return fc
    .record({
      sides: fc.oneof(
        fc.tuple(side, side),
        side.map((n) => [n, n]),
      ),
      infinite: fc.nat(4).map((die) => withInfinite && die === 4),
      patterns: fc.array(pattern, { minLength: 1, maxLength: 2 }),
      edge: fc.constantFrom("fall", "stay", "legal"),
      squares: fc.array(square, { minLength: 2, maxLength: 6 }),
    })
    .map(({ sides, infinite, patterns, edge, squares }) => {
      const [from, to, ...rest] = squares.map((place) =>
        place.map((line, axis) => (line % sides[axis]) - (infinite ? 2 : 0)),
      );
      const holes = rest.filter((hole) => `${hole}` !== `${from}` && `${hole}` !== `${to}`);
      const [rows, columns] = infinite ? [Infinity, Infinity] : sides;
      return { rules: { rows, columns, holes, patterns, edge }, from, to };
    });
}

export function queryOf({ rows, columns, holes, patterns, edge }) {
  return { board: rows === Infinity ? "infinite" : [rows, columns], holes, edge, piece: patterns.join("+") };
}
