// The outside programs that some tests need. Without one, its tests are skipped and named.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (names) =>
  names.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));
const inProgramFiles = (path) => join(process.env.PROGRAMFILES ?? "", path);

export const CHROMIUM = [
  process.env.CHROME_PATH ?? "",
  // The headless shell opens a page in half the time.
  ...onPath([
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
  ]),
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  inProgramFiles("Google/Chrome/Application/chrome.exe"),
].find(existsSync);

export const FIREFOX = [
  process.env.FIREFOX_PATH ?? "",
  ...onPath(["firefox", "firefox-esr"]),
  "/Applications/Firefox.app/Contents/MacOS/firefox",
  inProgramFiles("Mozilla Firefox/firefox.exe"),
].find(existsSync);

/** Debian's webkit2gtk-driver, which needs a display. */
export const WEBKIT = onPath(["xvfb-run"]).some(existsSync) ? onPath(["WebKitWebDriver"]).find(existsSync) : undefined;

/** Most containers forbid bubblewrap, so its tests may be skipped even where no other may. */
export const HAS_SANDBOX =
  process.platform === "darwin" || spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "true"]).status === 0;
/** What a command needs to run several solutions here. */
export const CONFINED = HAS_SANDBOX ? [] : ["--no-sandbox"];

const LANGUAGES = {
  py: ["Python", "python3 --version", "py --version"],
  cpp: ["C++", "g++ --version", "clang++ --version"],
  c: ["C", "gcc --version", "clang --version"],
  java: ["Java", "javac -version"],
  go: ["Go", "go version"],
  rs: ["Rust", "rustc --version"],
};
const known = new Map();

/** Whether solutions with this extension can be checked here. */
export function canCheck(extension) {
  const works = (command) => spawnSync(command.split(" ")[0], command.split(" ").slice(1)).status === 0;
  if (!known.has(extension)) known.set(extension, LANGUAGES[extension]?.slice(1).some(works) ?? true);
  return known.get(extension);
}

/** Vitest's global set-up. What it returns runs after the tests. */
export default function setup() {
  const missing = [
    ...Object.entries(LANGUAGES).flatMap(([extension, [name]]) => (canCheck(extension) ? [] : [name])),
    ...(CHROMIUM ? [] : ["Chromium (or set CHROME_PATH)"]),
    ...(FIREFOX ? [] : ["Firefox (or set FIREFOX_PATH)"]),
    ...(WEBKIT ? [] : ["WebKitWebDriver with xvfb-run"]),
  ].join(", ");
  if (missing && process.env.SKIP_NOTHING)
    throw new Error(`No test may be skipped, but these are missing: ${missing}.`);
  return () => {
    if (missing) console.error(`Not installed, so their tests were skipped: ${missing}.`);
    if (!HAS_SANDBOX) console.error("Bubblewrap does not work here, so the tests of the sandbox were skipped.");
  };
}
