import type { JSX, RefObject } from "preact";

interface Props {
  readonly subject: "board" | "curve";
  /** The element that holds the picture. */
  readonly frame: RefObject<HTMLElement | null>;
  /** The numbers as CSV; undefined while there are none. */
  readonly lines?: () => Iterable<string>;
  readonly name: string;
}

/** Pixels for each unit of the picture: enough for a slide. */
const ZOOM = 2;
/** Dark on white, whatever the page's theme. */
const PRINTED = "background: #fff; color: #16181d; font-family: system-ui, sans-serif";
const COLOURS: Record<string, string> = { accent: "#0f6b6b", mark: "#c93a14", paper: "#fff", card: "#fff" };

export function Downloads({ subject, frame, lines, name }: Props): JSX.Element {
  const picture = (): SVGSVGElement => frame.current?.querySelector("svg") as SVGSVGElement;
  const makers: Record<string, () => Blob | Promise<Blob>> = {
    svg: () => svgOf(picture()),
    png: () => pngOf(picture()),
    csv: () => new Blob([[...(lines?.() ?? []), ""].join("\n")], { type: "text/csv" }),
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

function svgOf(picture: SVGSVGElement): Blob {
  const copy = picture.cloneNode(true) as SVGSVGElement;
  const { width, height } = picture.viewBox.baseVal;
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

async function pngOf(picture: SVGSVGElement): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svgOf(picture)) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
