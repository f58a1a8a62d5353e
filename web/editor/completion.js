/** @import { Completion, CompletionContext } from '@codemirror/autocomplete' */
/** @import { EditorView } from '@codemirror/view' */
import { syntaxTree } from '@codemirror/language';
import reference from 'generated:reference';

const WORD = /^[\w$]*$/;
const CAROM_IMPORT = /import\s*\{([^}]*?)[\s,]*\}\s*from\s*['"]carom['"]/d;

/** The editor knows no types, so it goes by the usual names, and takes anything else for a body.
 * @type {[RegExp, string][]} */
const OWNERS = [
  [/world$/i, 'World'],
  [/^pen$/, 'Pen'],
  [/^input$/, 'Input'],
  [/^pointer$/, 'Pointer'],
  [/^bulk$/, 'bulk'],
  [/^math$/, 'math'],
  [/^carom$/i, 'carom'],
  [/hit$/i, 'Hit'],
  [/^(params|console|[A-Z].*)$/, ''],
];

/** Writes the name, and imports it if it is not yet.
 * @param {EditorView} view @param {Completion} completion @param {number} from @param {number} to */
function applyWithImport(view, { label }, from, to) {
  const match = CAROM_IMPORT.exec(view.state.doc.toString());
  const [start = 0, end = 0] = match?.indices?.[1] ?? [];
  const names = match?.[1].match(/[\w$]+/g) ?? [];
  const isInImport = match && from >= start && from <= match.index + match[0].length;
  const addition = match ? `${names.length > 0 ? ',' : ''} ${label}` : `import { ${label} } from 'carom';\n`;
  const changes = view.state.changes([
    ...(isInImport || names.some((name) => name === label) ? [] : [{ from: end, insert: addition }]),
    { from, to, insert: label },
  ]);
  view.dispatch({ changes, selection: { anchor: changes.mapPos(to, 1) }, userEvent: 'input.complete' });
}

const EXPORTS = reference.carom.map((entry) => ({ ...entry, apply: applyWithImport }));

/** @param {CompletionContext} context */
export function completeCarom(context) {
  if (/Comment|String/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name)) return null;
  const member = context.matchBefore(/(?:[A-Za-z_$][\w$]*|[)\]])\??\.[\w$]*/);
  if (member) {
    const [receiver, typed] = member.text.split(/\??\./);
    const owner = OWNERS.find(([name]) => name.test(receiver))?.[1] ?? 'Body';
    return { from: context.pos - typed.length, options: reference[owner] ?? [], validFor: WORD };
  }
  const word = context.matchBefore(/[\w$]+/);
  return word || context.explicit
    ? { from: word?.from ?? context.pos, options: EXPORTS, validFor: WORD }
    : null;
}
