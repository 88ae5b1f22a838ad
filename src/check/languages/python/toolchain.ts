import { installationOf, installedIn } from "../../processes/sandbox.js";
import { askTool, type Build, groupsIn, type Job, type Toolchain } from "../../processes/toolchain.js";

/** Starting Python for each case takes half a minute in all, so only a program that uses these is run that way. */
const NEEDS_OWN_PROCESS = /\bopen\s*\(|\b(os|threading|atexit|fileinput|fileno)\b/;

/** With -I nothing of the user's folder is imported. Their own packages are then not on the path, so they are named too. */
const DESCRIBE = `import json, site, sys
assert sys.version_info[0] == 3
print(json.dumps([sys.executable, sys.version_info[:2], [sys.prefix, sys.base_prefix], sys.path + [site.getusersitepackages()]]))`;
type Description = [file: string, version: number[], prefixes: string[], modules: string[]];

function start({ entry, folders, build }: Job, mode: string): Build {
  build.write("driver.py", build.driver("driver.py"));
  const path = entry ? [...entry.path.map(({ name }) => name), entry.name] : [];
  // Without a fixed hash seed, a set of strings has another order in each run.
  const env = {
    PYTHONUTF8: "1",
    PYTHONHASHSEED: "0",
    ...(build.confinement === "sandbox" && { HOME: process.env.HOME }),
  };
  // -B: no __pycache__ beside what it imports.
  const command = build.command(build.tool.file, ["-B", "driver.py", mode, JSON.stringify(folders), ...path], env);
  return { command, driven: mode === "once" ? undefined : 0, weighing: entry && command };
}

const needsOwnProcess = ({ entry, source }: Job): boolean => !entry && NEEDS_OWN_PROCESS.test(source.code);

/** `from a.b import c, d` may load a, a/b, a/b/c and a/b/d. */
function importsIn(text: string): string[] {
  const lists = groupsIn(text, /^[ \t]*import[ \t]+(.*)/gm).flatMap((list) => groupsIn(list, /(?:^|,)\s*([\w.]+)/g));
  const members = [...text.matchAll(/^[ \t]*from[ \t]+([\w.]+)[ \t]+import[ \t]*(\([^)]*\)|.*)/gm)].flatMap(
    ([, module, names]) => [module, ...groupsIn(names, /(\w+)/g).map((name) => `${module}.${name}`)],
  );
  return [...lists, ...members].flatMap((module) => {
    const parts = module.split(".").filter(Boolean);
    return parts
      .map((_, i) => parts.slice(0, i + 1).join("/"))
      .flatMap((path) => [`${path}.py`, `${path}/__init__.py`]);
  });
}

export const python: Toolchain = {
  commands: ["python3", "python", "py"],
  install: "Python 3 from python.org",
  async inspect(launcher) {
    const said = await askTool(launcher, "-I", "-c", DESCRIBE);
    if (!said) return undefined;
    const [file, version, prefixes, modules]: Description = JSON.parse(said.split("\n")[0]);
    return { file, version, reads: [...installationOf(file), ...prefixes.flatMap(installedIn), ...modules] };
  },
  requirements: [
    { error: /No module named 'numpy'/, name: "NumPy" },
    { error: /No module named 'sortedcontainers'|name 'Sorted(List|Dict|Set)' is not/, name: "sortedcontainers" },
    { error: /name 'comb'|attribute 'comb'/, since: [3, 8], name: "math.comb" },
    {
      error: /name 'cache'|attribute 'cache'|'type' object is not subscriptable/,
      since: [3, 9],
      name: "@cache or list[int]",
    },
    { error: /SyntaxError/, code: /^\s*match .*:\s*\n\s*case /m, since: [3, 10], name: "match" },
    { error: /'pairwise'|for \|: 'type'/, since: [3, 10], name: "pairwise or int | None" },
    { error: /'(batched|sumprod)'/, since: [3, 12], name: "batched or sumprod" },
    { error: /SyntaxError/, code: /^\s*(type \w+ *=|def \w+\[)/m, since: [3, 12], name: "its syntax for types" },
  ],
  importsIn,
  async build(job, text): Promise<Build> {
    // It is saved as UTF-8, whatever it says of itself.
    job.build.write("solution.py", text.replace(/^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/, "$1utf-8"));
    return start(job, needsOwnProcess(job) ? "once" : "serve");
  },
  async buildVersions(job, texts): Promise<Build | undefined> {
    job.build.write("versions.json", JSON.stringify(texts));
    return needsOwnProcess(job) ? undefined : start(job, "versions");
  },
};
