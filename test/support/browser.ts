import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  join(process.env.PROGRAMFILES ?? "", "Google/Chrome/Application/chrome.exe"),
];

const onPath = (name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
const installed = () =>
  [process.env.CHROME_PATH ?? "", ...NAMES.flatMap(onPath), ...USUAL_PLACES, chromium.executablePath()].find(
    existsSync,
  );

function install() {
  const options = { stdio: ["ignore", 2, 2], env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  if (process.getuid?.() === 0 && onPath("apt-get").some(existsSync)) {
    console.error("No Chrome or Chromium was found, so Debian's chromium is being installed with apt-get.");
    execFileSync("apt-get", ["update", "-qq"], options);
    execFileSync("apt-get", ["install", "-y", "-qq", "chromium"], options);
  } else {
    console.error("No Chrome or Chromium was found, so Playwright's Chromium is being installed into its cache.");
    execFileSync(process.execPath, ["node_modules/playwright-core/cli.js", "install", "chromium"], options);
  }
}

/** Vitest's global set-up: finds a browser, or installs one, before any test starts. */
export default function setup({ provide }) {
  if (!installed()) install();
  if (!installed()) throw new Error("The explorer's tests need Chrome or Chromium: install one, or set CHROME_PATH.");
  provide("browser", installed());
}
