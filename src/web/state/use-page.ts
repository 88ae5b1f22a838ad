import { useEffect, useRef, useState } from "preact/hooks";
import { cancelAddress, setAddress } from "./address.js";
import { type Change, edited, formOf, type Page, readForm } from "./form.js";
import { readLink, writeLink } from "./link.js";

/** Changes to one thing that follow each other this fast, as in a drag or in typing, share a history entry. */
const GESTURE_MILLISECONDS = 800;

function opened(isRevisit = false): Omit<Page, "change"> & { faults: readonly string[] } {
  const { state, faults } = readLink(location.search);
  const isAssigned: boolean = history.state?.isAssigned ?? state.task !== undefined;
  return { form: formOf(state), errors: {}, state, sound: true, isAssigned, isRevisit, faults };
}

/** The page, with what was wrong with the link that opened it. The address follows each sound form. */
export function usePage(): [Page, readonly string[]] {
  const [shown, setShown] = useState(() => opened());
  // Two changes can come before the next render, so each builds on this and not on `shown`.
  const latest = useRef(shown);
  const gesture = useRef({ subject: "", time: 0 });

  useEffect(() => {
    const follow = (): void => {
      cancelAddress();
      gesture.current.subject = "";
      latest.current = opened(true);
      setShown(latest.current);
    };
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  const change: Change = (patch) => {
    const form = edited(latest.current.form, patch);
    const { state, errors } = readForm(form);
    const sound = Object.keys(errors).length === 0;
    const { view, map, scale, method, language, task } = state;
    const kept = { ...latest.current.state, view, map, scale, method, language, task };
    const { isAssigned } = latest.current;
    latest.current = { form, errors, sound, state: sound ? state : kept, isAssigned, isRevisit: false, faults: [] };
    setShown(latest.current);
    if (!sound) return;
    const [subject, time] = [Object.keys(patch).join(), performance.now()];
    const continues =
      subject === gesture.current.subject && (subject === "step" || time - gesture.current.time < GESTURE_MILLISECONDS);
    gesture.current = { subject, time };
    setAddress(writeLink(state), !continues, { isAssigned });
  };
  return [{ ...shown, change }, shown.faults];
}
