// How a solution is kept from the rest of the machine. Only launch.ts uses this.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

/** In the system's sandbox; as a user without rights, where we are root and there is no sandbox; or not at all. */
export type Confinement = "sandbox" | "unprivileged" | "none";

/** What a confined process may use, besides the system's own programs and libraries. */
export interface Access {
  readonly confinement: Confinement;
  /** Files and folders. "/" opens the whole machine to reading. */
  readonly reads: readonly string[];
  readonly writes: readonly string[];
}

export const IS_WINDOWS: boolean = process.platform === "win32";
/** Linux's user and group `nobody`. */
export const NOBODY = 65534;

/** The files of that name on the PATH, in its order. */
export function onPath(name: string): string[] {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const files = folders.map((folder) => join(folder, IS_WINDOWS ? `${name}.exe` : name));
  return files.filter((file) => existsSync(file) && !statSync(file).isDirectory());
}

/** The folders of an installation that hold its programs and libraries. The rest of it may be someone's home. */
export function installedIn(prefix: string): string[] {
  const names = existsSync(prefix) ? readdirSync(prefix) : [];
  return names
    .filter((name) => /^(s?bin|lib\w*|include|pyvenv\.cfg|.*-linux-.*)$/.test(name))
    .map((name) => join(prefix, name));
}

/** What a program needs of the place where it is installed, and of the place that it links to. */
export const installationOf = (program: string): string[] =>
  [program, realpathSync(program)].flatMap((file) => [file, ...installedIn(dirname(dirname(file)))]);

function systemFolders(): string[] {
  const settings = readdirSync("/etc").filter((name) =>
    /^(ld\.so.*|alternatives|java.*|crypto-policies|localtime)$/.test(name),
  );
  return [...["/", "/usr", "/usr/local"].flatMap(installedIn), "/usr/share", ...settings.map((name) => `/etc/${name}`)];
}

const isWithin = (path: string, folder: string): boolean => path !== folder && path.startsWith(join(folder, "/"));
let systemReads: string[] | undefined;

/** See bwrap(1). Nothing is there but what is bound, and the new network has no way out. */
function bubblewrap({ reads, writes }: Access, cwd: string): string[] {
  systemReads ??= systemFolders();
  const wanted = [...new Set([...systemReads, ...reads])];
  const outermost = wanted.filter((path) => !wanted.some((other) => isWithin(path, other)));
  return [
    onPath("bwrap")[0] ?? "bwrap",
    ...["--unshare-all", "--die-with-parent", "--cap-drop", "ALL"],
    ...outermost.flatMap((path) => ["--ro-bind-try", path, path]),
    ...["--proc", "/proc", "--dev", "/dev"],
    ...writes.flatMap((path) => ["--bind", path, path]),
    // These two are kept in memory, where files would escape the limit on it.
    ...["--remount-ro", "/dev", "--remount-ro", "/"],
    ...["--chdir", cwd, "--"],
  ];
}

const MACOS_SYSTEM = [
  ...["/System", "/usr", "/bin", "/sbin", "/dev", "/private/etc", "/private/var/db", "/private/var/select"],
  ...["/Library/Developer", "/Library/Java", "/Library/Frameworks", "/Applications/Xcode.app", "/opt/homebrew"],
];

/** See sandbox-exec(1). Paths are passed as parameters, so that none needs quoting. */
function seatbelt({ reads, writes }: Access): string[] {
  const paths = [...writes, ...reads, ...MACOS_SYSTEM].filter(existsSync).map((path) => realpathSync(path));
  const subpaths = (count: number): string =>
    paths
      .slice(0, count)
      .map((_, i) => `(subpath (param "P${i}"))`)
      .join(" ");
  const profile = `(version 1) (deny default) (import "system.sb")
    (allow process-fork process-exec sysctl-read file-read-metadata) (allow signal (target same-sandbox))
    (allow file-read* file-map-executable ${subpaths(paths.length)})
    (allow file-write* (literal "/dev/null") ${subpaths(writes.length)})`;
  return ["/usr/bin/sandbox-exec", ...paths.flatMap((path, i) => ["-D", `P${i}=${path}`]), "-p", profile];
}

/** The words that go before a command to run it in the sandbox. */
export const sandboxPrefix = (access: Access, cwd: string): string[] =>
  process.platform === "darwin" ? seatbelt(access) : bubblewrap(access, cwd);

/** The variables that only say where programs and their libraries are. Any other may hold a secret. */
const HARMLESS_VARIABLES =
  /^(PATH|HOME|LANG|LC_\w+|TZ|LD_LIBRARY_PATH|SDKROOT|DEVELOPER_DIR|VIRTUAL_ENV|GOROOT|(JAVA|RUSTUP|CARGO|GEM)_HOME|(PYENV|RBENV)_(ROOT|VERSION))$/;

export function environmentFor({ confinement }: Access): NodeJS.ProcessEnv {
  if (confinement === "none") return process.env;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => HARMLESS_VARIABLES.test(name)));
}
