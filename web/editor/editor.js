// A part of its own, so that CodeMirror is loaded only for someone who edits.
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascript, javascriptLanguage } from '@codemirror/lang-javascript';
import { HighlightStyle, bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState, Transaction } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, tooltips } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { completeCarom } from './completion.js';

const TOKENS = HighlightStyle.define([
  { tag: tags.comment, class: 'token-comment' },
  { tag: [tags.string, tags.regexp], class: 'token-string' },
  { tag: [tags.number, tags.bool, tags.null], class: 'token-number' },
  { tag: tags.keyword, class: 'token-keyword' },
]);

/**
 * @param {HTMLElement} parent
 * @param {string} text
 * @param {{ onChange: (text: string) => void, onRun: () => void }} listeners
 */
export function createEditor(parent, text, { onChange, onRun }) {
  const run = () => {
    onRun();
    return true;
  };
  const extensions = [
    lineNumbers(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    autocompletion({ icons: false }),
    tooltips({ position: 'fixed' }),
    javascript(),
    javascriptLanguage.data.of({ autocomplete: completeCarom }),
    syntaxHighlighting(TOKENS),
    keymap.of([
      { key: 'Mod-Enter', run },
      { key: 'Mod-s', run },
      { key: 'Tab', run: acceptCompletion },
      indentWithTab,
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorView.contentAttributes.of({
      'aria-label': 'Scene code',
      'aria-describedby': 'editor-help',
      tabindex: '0',
    }),
    EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (docChanged && !transactions[0].annotation(Transaction.remote)) onChange(state.doc.toString());
    }),
  ];
  const view = new EditorView({ parent, doc: text, extensions });

  return {
    focus: () => view.focus(),
    /** Another scene's code, with nothing to undo. @param {string} doc */
    open: (doc) => view.setState(EditorState.create({ doc, extensions })),
    /** Not reported as a change, since the editor's own line endings would make it look like one.
     * @param {string} insert */
    write: (insert) =>
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        annotations: Transaction.remote.of(true),
      }),
    /** @param {number | undefined} number none, to clear the mark */
    markLine(number, message = '') {
      const { doc } = view.state;
      const lines = number && number <= doc.lines ? [doc.line(number)] : [];
      const marks = lines.map(({ from, to }) => ({
        from,
        to,
        message,
        severity: /** @type {const} */ ('error'),
      }));
      view.dispatch(setDiagnostics(view.state, marks));
    },
  };
}
