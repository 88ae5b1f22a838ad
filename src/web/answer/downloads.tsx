import type { JSX, RefObject } from "preact";
import { wrapped } from "./titles.js";

interface Props {
  readonly subject: "board" | "curve";
  /** The element that holds the picture. */
  readonly frame: RefObject<HTMLElement | null>;
  /** The numbers as CSV; undefined while there are none. */
  readonly lines?: () => Iterable<string>;
  readonly name: string;
  /** What the page says around the picture, and a file must say itself. */
  readonly caption?: string;
}

/** Pixels for each unit of the picture: enough for a slide. */
const ZOOM = 2;
/** The width and height of a caption's letter, in those units. */
const [LETTER, LINE] = [10, 22];
/** Dark on white, whatever the page's theme. */
const PRINTED = "background: #fff; color: #16181d; font-family: system-ui, sans-serif";
const COLOURS: Record<string, string> = { accent: "#0f6b6b", mark: "#c93a14", paper: "#fff", card: "#fff" };

export function Downloads({ subject, frame, lines, name, caption = "" }: Props): JSX.Element {
  const picture = (): SVGSVGElement => frame.current?.querySelector("svg") as SVGSVGElement;
  const makers: Record<string, () => Blob | Promise<Blob>> = {
    svg: () => svgOf(picture(), caption),
    png: () => pngOf(svgOf(picture(), caption)),
    csv: () => new Blob([[...withNotes([...(lines?.() ?? [])]), ""].join("\n")], { type: "text/csv" }),
  };
  async function download(kind: string): Promise<void> {
    const href = URL.createObjectURL(await makers[kind]());
    Object.assign(document.createElement("a"), { href, download: `${name}.${kind}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  return (
    <div class="buttons">
      <span class="aside">Download the {subject}</span>
      {Object.keys(makers).map((kind) => (
        <button
          key={kind}
          type="button"
          disabled={!lines}
          aria-label={`Download the ${subject} as ${kind.toUpperCase()}`}
          onClick={() => download(kind)}
        >
          {kind.toUpperCase()}
        </button>
      ))}
    </div>
  );
}

/** A value below the range of doubles reads 0, which must not pass for a true zero. */
function withNotes([header, ...rows]: string[]): string[] {
  const [value, log10] = ["value", "log10"].map((name) => header.split(",").indexOf(name));
  const notes = rows.map((row) => {
    const cells = row.split(",");
    return cells[value] === "0" && /\d/.test(cells[log10]) ? "not 0 but too small to write here: see log10" : "";
  });
  return notes.some(Boolean) ? [`${header},note`, ...rows.map((row, i) => `${row},${notes[i]}`)] : [header, ...rows];
}

function svgOf(picture: SVGSVGElement, caption: string): Blob {
  const copy = picture.cloneNode(true) as SVGSVGElement;
  const { width, height: drawn } = picture.viewBox.baseVal;
  const lines = wrapped(caption, width / LETTER);
  for (const [i, line] of lines.entries()) {
    const text = copy.appendChild(document.createElementNS(copy.namespaceURI, "text"));
    for (const [name, value] of Object.entries({ x: width / 2, y: drawn + LINE * (i + 0.6), "font-size": 16 }))
      text.setAttribute(name, `${value}`);
    text.textContent = line;
  }
  const height = drawn + LINE * lines.length;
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
