// The board: what it shows, and how it is worked by pointer and keyboard.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { csvLines, formatNumber, formatRegion, type Square, sameSquare } from "../../engine/index.js";
import { ARROWS, Choice, JobStatus, useWidth, wholeText } from "../parts/index.js";
import type { Page } from "../state/form.js";
import { canFall, filledIn, isDrawn, isHole, LARGEST_DRAWN, mapOf, type State, timedWalk } from "../state/state.js";
import { useJob } from "../work/use-job.js";
import { BoardPicture } from "./board-picture.js";
import { Downloads } from "./downloads.js";
import { squareAt } from "./geometry.js";
import { fileNameOf, settingOf } from "./titles.js";

/** Touch has no hovering and no Shift. */
const TOOLS = { start: "Move the start", read: "Read a square", hole: "Make a hole" };

export function HeatMap(page: Page): JSX.Element {
  if (isDrawn(page.state)) return <DrawnMap {...page} />;
  return (
    <section class="map undrawn" aria-label="The board">
      <h2>{`${wholeText(page.state.rows)} × ${wholeText(page.state.columns)} squares`}</h2>
      <p>Too many to draw; the picture returns at {LARGEST_DRAWN} a side. Set the start by its row and column.</p>
    </section>
  );
}

function DrawnMap({ state, isValid, change }: Page): JSX.Element {
  const { rows, columns, moves, start, holes, embed } = state;
  const map = mapOf(state);
  const from = map === "where" ? start : undefined;
  const job = useJob("map", isValid ? { ...timedWalk(state), from } : undefined);
  const [frame, pixels] = useWidth();
  const [pointed, setPointed] = useState<Square>();
  const [tool, setTool] = useState<keyof typeof TOOLS>("start");
  // The state in which a hole was asked for on the start. Any change or click ends the message.
  const [refused, setRefused] = useState<State>();

  const grid = job.result?.grid;
  const isOnBoard = ([row, column]: Square): boolean => row >= 0 && row < rows && column >= 0 && column < columns;
  const cursor = pointed && isOnBoard(pointed) ? pointed : undefined;
  const inspected = cursor ?? start;
  const answer = grid?.[inspected[0]][inspected[1]];
  const value = answer ? formatNumber(answer) : "…";

  const moveStart = ([row, column]: Square): void => change({ row: `${row}`, column: `${column}` });
  function toggleHole(square: Square): void {
    const next = isHole(state, square) ? filledIn(holes, square) : [...holes, square];
    if (sameSquare(square, start)) setRefused(state);
    else change({ holes: next.map(formatRegion).join(" ") });
  }

  function onClick(event: MouseEvent): void {
    const square = squareAt(event, state);
    if (!isOnBoard(square)) return;
    setPointed(square);
    setRefused(undefined);
    if (event.shiftKey || tool === "hole") toggleHole(square);
    else if (tool === "start" && !isHole(state, square)) moveStart(square);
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
    if (!event.shiftKey) moveStart(next);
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
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPointed(undefined)}
        onBlur={() => setPointed(undefined)}
      >
        <BoardPicture state={state} grid={grid} cursor={cursor} pixels={pixels} />
      </div>
      <JobStatus job={job} label="the map" />
      <p id="readout" aria-live="polite">
        {refused === state ? (
          <span class="error">Move the start first: it cannot be a hole.</span>
        ) : (
          <>
            Row {inspected[0]}, column {inspected[1]}: <strong>{isHole(state, inspected) ? "a hole" : value}</strong>
          </>
        )}
      </p>
      <div class="buttons">
        <Choice legend="A click or tap will" options={TOOLS} value={tool} onChoose={setTool} />
        {canFall(state) && (
          <Choice
            legend="The map shows"
            options={{ survive: "Survival from each square", where: "Where it ends up" }}
            value={map}
            onChoose={(chosen) => change({ map: chosen })}
          />
        )}
      </div>
      <p id="board-help" class={embed ? "unseen" : "aside"}>
        The arrow keys move the start. With Shift they read another square, and H makes that a hole.
      </p>
      {!embed && (
        <Downloads
          subject="board"
          frame={frame}
          table={grid && (() => ({ lines: [...csvLines({ grid })], answers: grid.flat().filter((one) => !!one) }))}
          name={fileNameOf(map, state, map === "where")}
          caption={`${settingOf(state, map === "where")}, k = ${wholeText(moves)}`}
        />
      )}
    </section>
  );
}
