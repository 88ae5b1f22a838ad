import { useEffect, useRef, useState } from "preact/hooks";
import { type Link, readLink, writeLink } from "./link.js";
import { type Change, changed } from "./state.js";

/** Changes to one thing that follow each other this fast, as in a drag, share a history entry. */
const GESTURE_MILLISECONDS = 800;
const RETRY_MILLISECONDS = 1000;

/** The page's state, kept in its address. */
export function useAddress(): [Link, Change] {
  const [link, setLink] = useState(() => readLink(location.search));
  // Two changes can come before the next render, so each builds on this and not on `link`.
  const latest = useRef({ state: link.state, subject: "", time: 0 });

  useEffect(() => {
    const follow = (): void => {
      const opened = readLink(location.search);
      latest.current = { state: opened.state, subject: "", time: 0 };
      setLink(opened);
    };
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  function record(continues: boolean): void {
    const search = writeLink(latest.current.state);
    if (search === location.search) return;
    try {
      history[continues ? "replaceState" : "pushState"](null, "", search);
    } catch {
      // Safari refuses more than 100 changes in a few seconds.
      setTimeout(() => record(true), RETRY_MILLISECONDS);
    }
  }

  const change: Change = (patch) => {
    const subject = Object.keys(patch).join();
    const { state, subject: earlier, time } = latest.current;
    latest.current = { state: changed(state, patch), subject, time: performance.now() };
    record(subject === earlier && (subject === "step" || performance.now() - time < GESTURE_MILLISECONDS));
    setLink({ state: latest.current.state, faults: [] });
  };
  return [link, change];
}
