import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { parseBounded } from "../engine/index.js";
import { writeOwn } from "../files.js";
import { DEFAULT_PORT, type Flags } from "./options.js";
import { note, print } from "./terminal.js";

const HOST = "127.0.0.1";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".mjs": "text/javascript",
  ".wasm": "application/wasm",
  ".zip": "application/zip",
};
const HEADERS = {
  "cache-control": "no-cache",
  "x-content-type-options": "nosniff",
  // In a sandboxed frame the page has no origin, so its own scripts count as foreign. These files hold nothing private.
  "access-control-allow-origin": "*",
};

export async function saveExplorer(file: string): Promise<void> {
  const read = (name: string): string => readFileSync(join(__dirname, "..", "single", name), "utf8");
  if (!/\.html?$/i.test(file))
    throw new RangeError(`${JSON.stringify(file)} must end in .html, or a browser will not open it`);
  // The file travels alone, so it carries the licences of what is inside it.
  const page = `${read("index.html")}<!--\n${read("licences.txt").replaceAll("--", "- -")}\n-->\n`;
  const earlier = existsSync(file);
  await writeOwn(file, page);
  note(`${earlier ? "Replaced the explorer in" : "Saved"} ${file}. It opens in a browser from disk, with no network.`);
}

export async function serveExplorer(flags: Flags): Promise<void> {
  const port = flags.port === undefined ? DEFAULT_PORT : parseBounded("port", flags.port, 0, 65535);
  // The files are read now and looked up by name, so a request never reaches the file system.
  const folder = join(__dirname, "..", "web");
  const files = new Map(readdirSync(folder).map((name) => [`/${name}`, readFileSync(join(folder, name))]));

  const server = createServer(({ method, url = "/" }, response) => {
    const path = url.split("?")[0].replace(/^\/$/, "/index.html");
    const body = files.get(path);
    if (method !== "GET" && method !== "HEAD") response.writeHead(405, { allow: "GET, HEAD" }).end();
    else if (!body) response.writeHead(404, { "content-type": "text/plain" }).end("Not found\n");
    else {
      const type = (TYPES[extname(path)] ?? "text/plain").replace(/^text.*/, "$&; charset=utf-8");
      response.writeHead(200, { "content-type": type, ...HEADERS }).end(body);
    }
  });
  await new Promise<void>((resolve, reject) => {
    server.listen(port, HOST, resolve).on("error", ({ code, message }: NodeJS.ErrnoException) => {
      const cause = code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${message})`;
      reject(new Error(`port ${port} ${cause}: choose another with --port, or --port 0 for any free one`));
    });
  });
  print([`http://${HOST}:${(server.address() as AddressInfo).port}/`]);
  note("Open that address in a browser. Ctrl-C stops the explorer.");
}
