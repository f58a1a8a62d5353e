// What a `// => value` comment in a sample means. The value is an expression, or the text that console.log
// prints, in which … stands for anything. A remark in brackets may follow it.
import { format, isDeepStrictEqual } from 'node:util';
import { parse } from 'acorn';
import { full } from 'acorn-walk';

const SYNTAX = { ecmaVersion: 'latest', sourceType: 'module', locations: true };

function isExpression(text) {
  try {
    return Boolean(parse(`(${text})`, SYNTAX));
  } catch {
    return false;
  }
}

/** Returns the sample with each claim turned into a check, on the same lines. */
export function withChecks(source) {
  const comments = [];
  const statements = [];
  full(parse(source, { ...SYNTAX, onComment: comments }), (node) => {
    if (node.type === 'ExpressionStatement') statements.push(node);
  });

  const claims = comments.filter((comment) => /^\s*=>/.test(comment.value));
  for (const comment of claims.reverse()) {
    const statement = statements.find(
      ({ end }) => end <= comment.start && !source.slice(end, comment.start).trim(),
    );
    if (!statement) throw new Error(`"//${comment.value}" must follow an expression statement.`);

    const textOf = (node) => source.slice(node.start, node.end);
    const { expression } = statement;
    const isLog = expression.callee && textOf(expression.callee) === 'console.log';
    const values = (isLog ? expression.arguments : [expression]).map(textOf).join(', ');
    const claim = comment.value.replace(/^\s*=>|\s\([^()]*\)\s*$/g, '').trim();
    const evaluate = isExpression(claim) ? `() => [${claim}]` : 'null';
    const check = `checkClaim([${values}], ${JSON.stringify(claim)}, ${evaluate}, ${comment.start});`;
    source = source.slice(0, statement.start) + check + source.slice(statement.end);
  }
  const setUp = `import { checker } from '${import.meta.url}'; const checkClaim = checker(${claims.length});`;
  return setUp + source;
}

function withoutNegativeZero(value) {
  if (value === 0) return 0;
  if (Array.isArray(value)) return value.map(withoutNegativeZero);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withoutNegativeZero(item)]));
}

function evaluatesTo(evaluate, values) {
  try {
    return isDeepStrictEqual(withoutNegativeZero(evaluate()), withoutNegativeZero(values));
  } catch {
    return false;
  }
}

function printsAs(claim, printed) {
  const squeeze = (text) => text.replace(/\s+/g, ' ');
  const parts = squeeze(claim)
    .split('…')
    .map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(`^${parts.join('.*')}$`).test(squeeze(printed));
}

/** Runs inside a sample, which fails if a claim is false or is never reached. */
export function checker(claimCount) {
  const reached = new Set();
  process.once('beforeExit', () => {
    if (reached.size < claimCount) throw new Error('A line with a "// =>" comment never ran.');
  });
  return (values, claim, evaluate, id) => {
    reached.add(id);
    const printed = format(...withoutNegativeZero(values));
    if (evaluatesTo(evaluate, values) || printsAs(claim, printed)) return;
    throw new Error(`The sample says "=> ${claim}", but the value is ${printed}`);
  };
}
