import type { JSX, RefObject } from "preact";
import { csvLines } from "../../text/records.js";
import type { Answers } from "./shares.js";

interface Props {
  /** The element that holds the board's picture. */
  readonly frame: RefObject<HTMLElement | null>;
  readonly grid?: Answers;
  readonly name: string;
}

/** Pixels for each unit of the picture: enough for a slide. */
const ZOOM = 2;

export function Downloads({ frame, grid, name }: Props): JSX.Element {
  const picture = (): SVGSVGElement => frame.current?.querySelector("svg") as SVGSVGElement;
  const makers: Record<string, () => Blob | Promise<Blob>> = {
    svg: () => svgOf(picture()),
    png: () => pngOf(picture()),
    csv: () => new Blob([[...csvLines({ grid: grid ?? [] }), ""].join("\n")], { type: "text/csv" }),
  };
  async function download(kind: string): Promise<void> {
    const href = URL.createObjectURL(await makers[kind]());
    Object.assign(document.createElement("a"), { href, download: `${name}.${kind}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  return (
    <div class="buttons">
      <span class="aside">Download</span>
      {Object.keys(makers).map((kind) => (
        <button
          key={kind}
          type="button"
          disabled={!grid}
          aria-label={`Download ${kind.toUpperCase()}`}
          onClick={() => download(kind)}
        >
          {kind.toUpperCase()}
        </button>
      ))}
    </div>
  );
}

/** Dark on white, whatever the page's theme, and without the cursor. */
function svgOf(picture: SVGSVGElement): Blob {
  const copy = picture.cloneNode(true) as SVGSVGElement;
  const { width, height } = picture.viewBox.baseVal;
  copy.querySelector(".cursor")?.remove();
  copy.setAttribute("width", `${ZOOM * width}`);
  copy.setAttribute("height", `${Math.round(ZOOM * height)}`);
  copy.setAttribute("style", "background: #fff; color: #16181d");
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
}

async function pngOf(picture: SVGSVGElement): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svgOf(picture)) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
