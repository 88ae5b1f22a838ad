// Calls a solution in JavaScript as LeetCode does, or one of many versions of it. Node, the page's worker and the tests
// share it, and each gives it its own surroundings:
//   compile(text, names)  makes a function of some code
//   names                 what the code may use, such as require
//   library(name)         lodash, or LeetCode's queues
//   sample()              called now and then during a call, if given
globalThis.kwOpen = async ({ texts, versions }, { compile, names, library, sample }) => {
  const QUEUES = ["Queue", "Deque", "PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"];
  const counts = new Array(200).fill(0);
  const MOST_DEPTH = 400;
  let depth = 0;
  let halfway;
  let steps = 0;
  let nextSample = 0;

  // A solution may also take these names for itself, without declaring them.
  if (library)
    for (const name of ["_", ...QUEUES])
      Object.defineProperty(globalThis, name, {
        configurable: true,
        get: () => (name === "_" ? library("lodash") : library("queues")[name]),
        set: (value) => Object.defineProperty(globalThis, name, { value, writable: true }),
      });

  function tick(block) {
    counts[block]++;
    if (--steps < 0) throw "too many steps";
    if (sample && steps < nextSample) nextSample = sample(steps);
  }

  /** Stops the run where a number has lost digits. */
  function exact(value) {
    if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) throw new RangeError("past 2^53");
    return value;
  }

  /**
   * Makes a recursive call. Where one would go too deep, the stack is unwound and the call halfway down is made first.
   * When the outer call is then made again, it finds that result in the solution's memo.
   */
  function deep(call) {
    if (depth >= MOST_DEPTH) throw { putOff: halfway };
    if (depth === MOST_DEPTH / 2) halfway = call;
    if (depth > 0) {
      const outer = depth++;
      const value = call();
      depth = outer;
      return value;
    }
    const waiting = [call];
    for (let tries = 0; tries < MOST_DEPTH; tries++) {
      try {
        depth = 1;
        const value = waiting.at(-1)();
        waiting.pop();
        if (waiting.length === 0) return value;
      } catch (error) {
        if (!error?.putOff) throw error;
        waiting.push(error.putOff);
      } finally {
        depth = 0;
      }
    }
    throw new RangeError("Maximum call stack size exceeded");
  }
  const checks = { kwTick: tick, kwDeep: deep, kwAdd: (a, b) => exact(a + b), kwMultiply: (a, b) => exact(a * b) };

  /** A decorator of three parameters is of TypeScript's older kind. */
  function decorate(owner, decorators, name, isStatic) {
    if (!name)
      return decorators.reduceRight((value, one) => one(value, { kind: "class", name: owner.name }) ?? value, owner);
    const holder = isStatic ? owner : owner.prototype;
    let descriptor = Object.getOwnPropertyDescriptor(holder, name);
    for (const one of decorators.reverse()) {
      const context = { kind: "method", name, static: isStatic, private: false, addInitializer() {} };
      if (one.length === 3) descriptor = one(holder, name, descriptor) ?? descriptor;
      else descriptor.value = one(descriptor.value, context) ?? descriptor.value;
    }
    Object.defineProperty(holder, name, descriptor);
  }

  /** Gives the function that takes a case. */
  async function load(text, more) {
    let [call, mayFail, loadError] = [];
    const replaced = new Map();
    const kw = {
      found: (...found) => {
        [call, mayFail] = found;
      },
      holder(type, name) {
        const Type = replaced.get(type) ?? type;
        return name in Type ? Type : new Type();
      },
      decorate,
      replaced,
      meta: names.meta,
    };
    const module = { exports: {} };
    const given = { module, exports: module.exports, ...names, ...more, kw, ...checks };
    if (given.require) given.require.main = text.includes("kw.found(") ? undefined : module;
    // The inner function lets the code await, and declare those names anew.
    const run = compile(`return (async () => {${text}\n})()`, Object.keys(given));
    try {
      await run(...Object.values(given));
    } catch (error) {
      if (!mayFail && !error?.isExit) throw error;
      loadError = error;
    }
    return (...numbers) => {
      try {
        return call(...numbers);
      } catch (error) {
        // What was never set up is the fault of whatever cut the loading short.
        throw loadError instanceof ReferenceError || /before initialization/.test(error?.message)
          ? (loadError ?? error)
          : error;
      }
    };
  }

  /** A number that no double holds is given as a BigInt. */
  const numbersIn = (line) =>
    line
      .trim()
      .split(" ")
      .map((word) => (word.length > 15 && BigInt(Number(word)) !== BigInt(word) ? BigInt(word) : Number(word)));
  function written(value) {
    if (typeof value === "string") return `'${value}'`;
    if (typeof value === "bigint") return `${value}n`;
    if (value instanceof Promise) return "a promise";
    return typeof value === "object" && value !== null
      ? JSON.stringify(value, (_, part) => (typeof part === "bigint" ? `${part}` : part))
      : `${value}`;
  }

  let [loaded, call] = [];
  if (!versions) {
    steps = Number.MAX_SAFE_INTEGER;
    call = await load(texts[0]);
    return (line) => {
      steps = nextSample = Number.MAX_SAFE_INTEGER;
      return written(call(...numbersIn(line)));
    };
  }
  // With `run`, the versions are programs: it loads one with the input, and gives what that printed.
  async function answer(version, input, run) {
    try {
      if (run) return await run((more) => load(texts[version], more), `${input.replaceAll(";", "\n")}\n`);
      if (loaded !== version) [call, loaded] = [await load(texts[version]), version];
      return written(call(...numbersIn(input)));
    } catch (error) {
      return `failed: ${error}`.replaceAll("\n", " ");
    }
  }
  return async (line, run) => {
    const [, version, limit, input] = /^(\d+) (\d+) (.*)/.exec(line);
    steps = Number(limit);
    counts.fill(0);
    return `${await answer(version, input, run)} @${counts.slice(0, counts.findLastIndex(Boolean) + 1)}`;
  };
};
