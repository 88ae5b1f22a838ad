/** Runs in a page. Timers as long as a step of the player then wait for `tick()`, so no test waits or races. */
export function stopClock() {
  const { setTimeout: start, clearTimeout: clear } = window;
  const waiting = new Map();
  window.setTimeout = (action, milliseconds) => {
    const id = start(milliseconds >= 150 ? () => {} : action, milliseconds);
    if (milliseconds >= 150) waiting.set(id, action);
    return id;
  };
  window.clearTimeout = (id) => waiting.delete(id) || clear(id);
  window.tick = async (times = 1) => {
    for (let i = 0; i < times; i++) {
      for (const [id, action] of [...waiting]) if (waiting.delete(id)) action();
      await new Promise((resolve) => start(resolve));
    }
  };
}

/** Runs in a page. A check then has no time limit, so a busy machine cannot change its result. */
export function liftTimeLimits() {
  window.setInterval = () => 0;
  performance.now = () => 0;
}
