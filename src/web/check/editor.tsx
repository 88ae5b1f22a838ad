// CodeMirror, coloured by the grammar that the check itself reads.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { indentUnit, LRLanguage, syntaxHighlighting } from "@codemirror/language";
import { Compartment, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { loadLanguage } from "../../check/languages/index.js";
import type { LanguageId } from "../../check/languages/language.js";

interface Props {
  readonly text: string;
  readonly language: LanguageId;
  /** From 1. */
  readonly markedLines: readonly number[];
  readonly onChange: (text: string) => void;
  readonly onSubmit: () => void;
}

const [grammar, marks] = [new Compartment(), new Compartment()];
const MARK = Decoration.line({ class: "wrong-line" });

export function Editor(props: Props): JSX.Element {
  const { text, language, markedLines } = props;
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
      marks.of([]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Your solution", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && `${state.doc}` !== latest.current.text) latest.current.onChange(`${state.doc}`);
      }),
    ];
    view.current = new EditorView({ doc: text, extensions, parent: holder.current as HTMLElement });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const { doc } = (view.current as EditorView).state;
    if (`${doc}` !== text) view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
  }, [text]);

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
    const { doc } = (view.current as EditorView).state;
    const starts = markedLines.map((line) => doc.line(Math.min(line, doc.lines)).from);
    const decorations = EditorView.decorations.of(
      Decoration.set(
        starts.map((from) => MARK.range(from)),
        true,
      ),
    );
    view.current?.dispatch({ effects: marks.reconfigure(decorations) });
    // Only the editor scrolls: the page stays on the help.
    const { scrollDOM } = view.current as EditorView;
    if (starts.length > 0)
      scrollDOM.scrollTop = (view.current as EditorView).lineBlockAt(starts[0]).top - scrollDOM.clientHeight / 2;
  }, [`${markedLines}`]);

  return <div ref={holder} class="editor" />;
}
