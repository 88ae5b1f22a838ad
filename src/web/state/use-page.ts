import { useRef, useState } from "preact/hooks";
import { useListener } from "../parts/hooks.js";
import { cancelAddress, setAddress } from "./address.js";
import { type Change, edited, type Form, fitted, formOf, type Page, readForm, validPartOf } from "./form.js";
import { readLink, writeLink } from "./link.js";

/** Changes to one thing that follow each other this fast, as in a drag or in typing, share a history entry. */
const GESTURE_MILLISECONDS = 800;

interface Snapshot extends Omit<Page, "change"> {
  /** What is wrong with the link that opened the page. */
  readonly faults: readonly string[];
  /** While only the board's size changes: the form with its start and holes as they were, so that they can return. */
  readonly unfitted?: Form;
}

function fromAddress(isRevisit: boolean): Snapshot {
  const { state, faults } = readLink(location.search);
  const isAssigned: boolean = history.state?.isAssigned ?? state.task !== undefined;
  return { form: formOf(state), errors: {}, state, isValid: true, isAssigned, isRevisit, faults };
}

function afterChange(old: Snapshot, patch: Partial<Form>): Snapshot {
  const unfitted = "n" in patch || "width" in patch ? edited(old.unfitted ?? old.form, patch) : undefined;
  const form = unfitted ? fitted(unfitted) : edited(old.form, patch);
  const { errors, isValid } = readForm(form);
  return { ...old, form, unfitted, errors, isValid, state: validPartOf(form, old.state), isRevisit: false, faults: [] };
}

/** The address follows each valid form. */
export function usePage(): Page & Snapshot {
  const [shown, setShown] = useState(() => fromAddress(false));
  // Two changes can come before the next render, so each builds on this and not on `shown`.
  const latest = useRef(shown);
  const gesture = useRef({ subject: "", time: 0 });

  useListener("popstate", () => {
    cancelAddress();
    gesture.current.subject = "";
    latest.current = fromAddress(true);
    setShown(latest.current);
  });

  const change: Change = (patch) => {
    latest.current = afterChange(latest.current, patch);
    setShown(latest.current);
    const { state, isValid, isAssigned } = latest.current;
    if (!isValid) return;
    const subject = Object.keys(patch).join();
    const isSoon = subject === "step" || performance.now() - gesture.current.time < GESTURE_MILLISECONDS;
    setAddress(writeLink(state), subject !== gesture.current.subject || !isSoon, { isAssigned });
    gesture.current = { subject, time: performance.now() };
  };
  return { ...shown, change };
}
