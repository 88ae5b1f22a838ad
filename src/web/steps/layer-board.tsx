// One layer of a method, as a board of buttons: each can be read by pointer, keyboard or touch, and picked in a quiz.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isOnBoard, type Square, sameSquare } from "../../engine/index.js";
import { ARROWS, Button, heat, KnightIcon, SMALLEST_TEXT, Unbroken, useWidth } from "../parts/index.js";
import { aboutText, notationOf } from "./numbers.js";
import { type Board, leapsFrom } from "./scene.js";

interface Props {
  readonly board: Board;
  readonly start: Square;
  /** In a quiz, the squares that are picked so far. */
  readonly picked?: readonly Square[];
  readonly onWidth?: (pixels: number) => void;
  readonly onPick?: (square: Square) => void;
  /** Given for the board that a narrow screen shows small. */
  readonly onEnlarge?: () => void;
}

/** Only the pale part of the colour scale, so that the marks on top stand out. */
const SOFTER = 0.5;
/** Pixels: more than a small board has, and fewer than any other. */
const SMALL_BOARD = 110;

export function LayerBoard({ board, start, picked, onPick, onWidth, onEnlarge }: Props): JSX.Element {
  const { title, note, values, isLeftOver, focus, focusKind = "", summed } = board;
  const n = values.length;
  const [grid, width] = useWidth();
  const [pointed, setPointed] = useState<Square>();
  const notation = notationOf(values, width / n);
  useLayoutEffect(() => onWidth?.(width), [width]);
  const live = values.map((line, row) => line.map((value, column) => (isLeftOver?.(row, column) ? 0 : (value ?? 0))));
  const peak = Math.max(...live.flat());
  const ends = board.leapsFrom ? leapsFrom(board.leapsFrom) : [];
  const cursor = pointed && isOnBoard(n, ...pointed) ? pointed : undefined;

  function describe([row, column]: Square): string {
    const value = values[row][column];
    return `Row ${row}, column ${column}: ${value === undefined ? "no value yet" : aboutText(value, 6)}`;
  }
  function onKeyDown(event: KeyboardEvent, [row, column]: Square): void {
    const arrow = ARROWS[event.key];
    if (!arrow || event.defaultPrevented) return;
    event.preventDefault();
    const [i, j] = [row + arrow[0], column + arrow[1]];
    if (isOnBoard(n, i, j)) grid.current?.querySelectorAll("button")[i * n + j].focus();
  }
  function cell(square: Square): JSX.Element {
    const [row, column] = square;
    const value = values[row][column];
    const text = value === undefined ? undefined : notation?.text(value);
    const isAbridged = text !== undefined && text !== aboutText(value ?? 0, 6);
    const isStart = sameSquare(start, square);
    const isPicked = picked?.some((other) => sameSquare(other, square));
    const isRead = ends.some((end) => sameSquare(end, square)) || isPicked || (summed && Boolean(value));
    const classes = [
      live[row][column] > 0 && "live",
      isRead && "read",
      focus && sameSquare(focus, square) && `focus ${focusKind}`,
    ];
    return (
      <button
        key={square.join()}
        type="button"
        class={["cell", ...classes].filter(Boolean).join(" ")}
        style={live[row][column] > 0 ? { background: heat((SOFTER * live[row][column]) / peak) } : {}}
        tabIndex={sameSquare(cursor ?? [0, 0], square) ? 0 : -1}
        aria-label={`${describe(square)}${isAbridged ? `, shown as ${text}` : ""}${isStart ? ", the start" : ""}`}
        aria-pressed={isPicked}
        onClick={() => {
          setPointed(square);
          // A small board's squares cannot be told apart by a finger.
          if (onEnlarge && width < SMALL_BOARD) onEnlarge();
          else onPick?.(square);
        }}
        onFocus={() => setPointed(square)}
        onPointerEnter={() => setPointed(square)}
        onKeyDown={(event) => onKeyDown(event, square)}
      >
        {isStart && <KnightIcon />}
        <span>{text}</span>
      </button>
    );
  }
  const numbers = values.map((_, line) => <span key={line}>{line}</span>);

  return (
    <figure class={`layer ${onPick ? "picking" : ""} ${onEnlarge ? "minor" : ""}`} style={{ "--side": n }}>
      <figcaption>
        <strong>{title}</strong>{" "}
        <Unbroken class="note" text={notation?.unit ? `${note}, in units of 1e${notation.unit}` : note} />
      </figcaption>
      <div class="frame">
        <div class="numbers columns" aria-hidden="true">
          {numbers}
        </div>
        <div class="numbers" aria-hidden="true">
          {numbers}
        </div>
        <div ref={grid} class="cells" style={{ fontSize: `${notation?.size ?? SMALLEST_TEXT}px` }}>
          {values.flatMap((line, row) => line.map((_, column) => cell([row, column])))}
          <svg class="leaps" viewBox={`0 0 ${n} ${n}`} aria-hidden="true">
            {ends.map((end) => leapLine(board.leapsFrom as Square, end, isOnBoard(n, ...end)))}
          </svg>
        </div>
      </div>
      <p class="reading">{cursor ? describe(cursor) : !notation && "Point at a square to read it."}</p>
      {onEnlarge && <Button class="enlarge" label="Enlarge" aria-label={`Enlarge ${title}`} onPress={onEnlarge} />}
    </figure>
  );
}

/** Stops short of both centres, where the numbers are. A leap off the board is a stub. */
function leapLine(from: Square, to: Square, lands: boolean): JSX.Element {
  const point = (share: number): string =>
    [1, 0].map((axis) => from[axis] + 0.5 + share * (to[axis] - from[axis])).join(" ");
  return (
    <path key={to.join()} class={lands ? "leap" : "leap lost"} d={`M${point(0.17)}L${point(lands ? 0.78 : 0.3)}`} />
  );
}
