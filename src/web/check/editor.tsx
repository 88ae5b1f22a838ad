// CodeMirror, coloured by the grammar that the check itself reads.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { indentUnit, LRLanguage, syntaxHighlighting } from "@codemirror/language";
import { Compartment, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type LanguageId, loadLanguage } from "../../check/index.js";

interface Props {
  readonly text: string;
  readonly language: LanguageId;
  /** From 1. */
  readonly markedLines: readonly number[];
  /** A starter's function stands below its long comment. */
  readonly showsEnd: boolean;
  /** `isReplaced` says that nothing is left of the text before, as after a paste over all of it. */
  readonly onChange: (text: string, isReplaced: boolean) => void;
  readonly onSubmit: () => void;
}

const grammar = new Compartment();
const highlights = new Compartment();
const WRONG_LINE = Decoration.line({ class: "wrong-line" });

/** Give it a new key for another draft, so that Undo cannot bring back the text of the last one. */
export function Editor(props: Props): JSX.Element {
  const { text, language, markedLines, showsEnd } = props;
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const submit = (): boolean => {
      latest.current.onSubmit();
      return true;
    };
    const extensions: Extension = [
      lineNumbers(),
      history(),
      indentUnit.of("    "),
      // Tab is left to move the focus.
      keymap.of([{ key: "Mod-Enter", run: submit }, ...defaultKeymap, ...historyKeymap]),
      placeholder("Paste your solution here, or drop its file."),
      syntaxHighlighting(classHighlighter),
      grammar.of([]),
      highlights.of([]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Your solution", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, changes, state }) => {
        const typed = state.doc.toString();
        if (!docChanged || typed === latest.current.text) return;
        let isReplaced = typed !== "" && !typed.includes(latest.current.text);
        changes.iterGaps(() => {
          isReplaced = false;
        });
        latest.current.onChange(typed, isReplaced);
      }),
    ];
    view.current = new EditorView({ doc: text, extensions, parent: holder.current as HTMLElement });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const { doc } = (view.current as EditorView).state;
    if (`${doc}` !== text) view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
    if (showsEnd) view.current?.dispatch({ selection: { anchor: text.length }, scrollIntoView: true });
  }, [text, showsEnd]);

  useEffect(() => {
    void loadLanguage(language).then(
      ({ parser }) =>
        latest.current.language === language &&
        view.current?.dispatch({ effects: grammar.reconfigure(LRLanguage.define({ parser })) }),
      // Without its grammar the code is only not coloured.
      () => {},
    );
  }, [language]);

  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    const { doc } = editor.state;
    const starts = markedLines.map((line) => doc.line(Math.min(line, doc.lines)).from);
    const ranges = starts.map((from) => WRONG_LINE.range(from));
    editor.dispatch({ effects: highlights.reconfigure(EditorView.decorations.of(Decoration.set(ranges, true))) });
    // Only the editor scrolls: the page stays on the help.
    if (starts.length > 0)
      editor.scrollDOM.scrollTop = editor.lineBlockAt(starts[0]).top - editor.scrollDOM.clientHeight / 2;
  }, [`${markedLines}`]);

  return <div ref={holder} class="editor" />;
}
