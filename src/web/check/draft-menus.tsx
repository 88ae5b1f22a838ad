import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LANGUAGE_IDS, LANGUAGES } from "../../check/index.js";
import { Button, Menu } from "../parts/index.js";
import { type Draft, deleteDraft, editDraft, isBlank, startDraft } from "./drafts.js";

interface Props {
  readonly draft: Draft;
  readonly drafts: readonly Draft[];
  readonly onOpen: (draft: Draft) => void;
}

const TIME = { dateStyle: "short", timeStyle: "medium" } as const;

export function DraftMenus({ draft, drafts, onOpen }: Props): JSX.Element {
  // A draft that was deleted can be brought back while the editor is empty.
  const [deleted, setDeleted] = useState<Draft>();
  const canRestore = deleted && isBlank(draft);
  function deleteOrRestore(): void {
    if (canRestore) startDraft(deleted);
    else deleteDraft();
    setDeleted(isBlank(draft) ? undefined : draft);
  }
  function labelOf(one: Draft): string {
    if (isBlank(one)) return "Empty";
    const lines = one.text.trimEnd().split("\n").length;
    const when = one.time ? `, ${new Date(one.time).toLocaleString([], TIME)}` : "";
    return `${lines} line${lines === 1 ? "" : "s"} of ${LANGUAGES[one.language].title}${when}`;
  }
  return (
    <div class="drafts">
      <Menu
        name="language"
        label="Language"
        options={LANGUAGE_IDS.map((id) => [id, LANGUAGES[id].title])}
        value={draft.language}
        onChoose={(language) => editDraft({ ...draft, language })}
      />
      <Menu
        name="drafts"
        label={`Drafts (${drafts.filter((one) => !isBlank(one)).length})`}
        options={drafts.map((one, i) => [`${i}`, labelOf(one)])}
        value={`${drafts.indexOf(draft)}`}
        onChoose={(i) => onOpen(drafts[Number(i)])}
      />
      <Button label={canRestore ? "Restore" : "Delete"} isOff={isBlank(draft) && !deleted} onPress={deleteOrRestore} />
    </div>
  );
}
