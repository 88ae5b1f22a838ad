// The board: what it shows, and how it is worked by pointer and keyboard.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Square } from "../../index.js";
import { formatNumber, formatWhole } from "../../text/format.js";
import { sameSquare } from "../../text/terms.js";
import { Choice } from "../parts/choice.js";
import { JobStatus } from "../parts/job-status.js";
import type { StateProps } from "../parts/text-field.js";
import { isHole, walkQuery } from "../state/state.js";
import { useJob } from "../work/use-job.js";
import { BoardPicture } from "./board-picture.js";
import { Downloads } from "./downloads.js";
import { squareAt } from "./geometry.js";

/** Beyond this a square is too small to point at. */
const LARGEST_DRAWN = 200;
const ARROWS: Record<string, Square> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function HeatMap({ state, change }: StateProps): JSX.Element {
  const { rows, columns, moves, start, holes, map } = state;
  const drawn = Math.max(rows, columns) <= LARGEST_DRAWN;
  const job = useJob(
    "map",
    drawn ? { ...walkQuery(state), moves, from: map === "where" ? start : undefined } : undefined,
  );
  const frame = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<Square>();
  if (!drawn) {
    return (
      <section class="map undrawn" aria-label="The board">
        <p>
          <strong>
            {formatWhole(rows)} × {formatWhole(columns)} squares
          </strong>
          Too many to draw; the picture returns at {LARGEST_DRAWN} a side. Set the start by its row and column.
        </p>
      </section>
    );
  }

  const fits = job.result?.grid.length === rows && job.result.grid[0].length === columns;
  const grid = fits ? job.result?.grid : undefined;
  const isOnBoard = ([row, column]: Square): boolean => row >= 0 && row < rows && column >= 0 && column < columns;
  const cursor = pointed && isOnBoard(pointed) ? pointed : undefined;
  const inspected = cursor ?? start;
  const answer = job.busy ? undefined : grid?.[inspected[0]][inspected[1]];

  function toggleHole(square: Square): void {
    change({ holes: isHole(state, square) ? holes.filter((hole) => !sameSquare(hole, square)) : [...holes, square] });
  }

  function onClick(event: MouseEvent): void {
    const square = squareAt(event, state);
    if (!isOnBoard(square)) return;
    setPointed(square);
    if (event.shiftKey) toggleHole(square);
    else if (!isHole(state, square)) change({ start: square });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key.toLowerCase() === "h") toggleHole(inspected);
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    let next = event.shiftKey ? inspected : start;
    do next = [next[0] + arrow[0], next[1] + arrow[1]];
    while (!event.shiftKey && isHole(state, next));
    if (!isOnBoard(next)) return;
    setPointed(next);
    if (!event.shiftKey) change({ start: next });
  }

  return (
    <section class="map" aria-label="The board">
      <div
        ref={frame}
        class="board"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the board takes the arrow keys itself
        tabIndex={0}
        aria-label="Board"
        aria-describedby="board-help"
        aria-busy={job.busy}
        onClick={onClick}
        onKeyDown={onKeyDown}
        onPointerMove={(event) => setPointed(squareAt(event, state))}
        onPointerLeave={() => setPointed(undefined)}
        onBlur={() => setPointed(undefined)}
      >
        <BoardPicture state={state} grid={grid} cursor={cursor} />
      </div>
      <JobStatus job={job} label="the map" />
      <p id="readout" aria-live="polite">
        Row {inspected[0]}, column {inspected[1]}:{" "}
        <strong>{isHole(state, inspected) ? "a hole" : answer ? formatNumber(answer) : "…"}</strong>
      </p>
      <Choice
        legend="The map shows"
        options={{ survive: "Survival from each square", where: "Where it ends up" }}
        value={map}
        onChoose={(chosen) => change({ map: chosen })}
      />
      <p id="board-help" class="aside">
        Click a square or use the arrow keys to move the start. Shift and an arrow key reads another square.
      </p>
      <Downloads
        frame={frame}
        grid={job.busy ? undefined : grid}
        name={`knightwalk-${map}-${rows}x${columns}-k${formatWhole(moves)}`}
      />
    </section>
  );
}
