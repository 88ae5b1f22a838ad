import type { JSX, RefObject } from "preact";
import type { Answer } from "../../engine/index.js";
import { Button } from "../parts/index.js";
import { wrapped } from "./titles.js";

/** The lines of a CSV file, and the answer in each line after the header. */
export interface Table {
  readonly lines: readonly string[];
  readonly answers: readonly Answer[];
}

interface Props {
  readonly subject: "board" | "curve";
  /** The element that holds the picture. */
  readonly frame: RefObject<HTMLElement | null>;
  /** Undefined while there are no numbers. */
  readonly table?: () => Table;
  readonly name: string;
  /** What the page says around the picture, and a file must say itself. */
  readonly caption?: string;
}

/** Pixels for each unit of the picture: enough for a slide. */
const ZOOM = 2;
/** The width and height of a caption's letter, in those units. */
const LETTER_WIDTH = 10;
const LINE_HEIGHT = 22;
/** Dark on white, whatever the page's theme. */
const PRINTED = "background: #fff; color: #16181d; font-family: system-ui, sans-serif";
const COLOURS: Record<string, string> = { accent: "#0f6b6b", mark: "#c93a14", paper: "#fff", card: "#fff" };
const TOO_SMALL = "not 0 but too small to write here: see log10";

export function Downloads({ subject, frame, table, name, caption = "" }: Props): JSX.Element {
  async function download(kind: string, numbers: () => Table): Promise<void> {
    let file = kind === "csv" ? csvOf(numbers()) : svgOf(frame.current?.querySelector("svg") as SVGSVGElement, caption);
    if (kind === "png") file = await pngOf(file);
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: `${name}.${kind}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  return (
    <div class="buttons">
      <span class="aside">Download the {subject}</span>
      {["SVG", "PNG", "CSV"].map((kind) => (
        <Button
          key={kind}
          label={kind}
          isOff={!table}
          aria-label={`Download the ${subject} as ${kind}`}
          onPress={() => table && download(kind.toLowerCase(), table)}
        />
      ))}
    </div>
  );
}

/** A value below the range of doubles reads 0, which must not pass for a true zero. */
function csvOf({ lines: [header, ...rows], answers }: Table): Blob {
  const notes = answers.map(({ value, log10 }) => (value === 0 && Number.isFinite(log10) ? TOO_SMALL : ""));
  const lines = notes.some(Boolean)
    ? [`${header},note`, ...rows.map((row, i) => `${row},${notes[i]}`)]
    : [header, ...rows];
  return new Blob([`${lines.join("\n")}\n`], { type: "text/csv" });
}

function svgOf(picture: SVGSVGElement, caption: string): Blob {
  const copy = picture.cloneNode(true) as SVGSVGElement;
  const { width, height: drawn } = picture.viewBox.baseVal;
  const lines = wrapped(caption, width / LETTER_WIDTH);
  for (const [i, line] of lines.entries()) {
    const text = copy.appendChild(document.createElementNS(copy.namespaceURI, "text"));
    for (const [name, value] of Object.entries({ x: width / 2, y: drawn + LINE_HEIGHT * (i + 0.6), "font-size": 16 }))
      text.setAttribute(name, `${value}`);
    text.textContent = line;
  }
  const height = drawn + LINE_HEIGHT * lines.length;
  copy.setAttribute("viewBox", `0 0 ${width} ${height}`);
  for (const pointer of copy.querySelectorAll(".cursor, [aria-label=tip]")) pointer.remove();
  copy.setAttribute("width", `${ZOOM * width}`);
  copy.setAttribute("height", `${Math.round(ZOOM * height)}`);
  copy.setAttribute("style", PRINTED);
  copy.removeAttribute("aria-hidden");
  const text = new XMLSerializer()
    .serializeToString(copy)
    .replace(/var\(--(\w+)\)/g, (use, name) => COLOURS[name] ?? use);
  return new Blob([text], { type: "image/svg+xml" });
}

async function pngOf(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
