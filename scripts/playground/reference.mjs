// The editor's completions, read from the library's own types so that they cannot fall behind.
import ts from 'typescript';

const LIBRARY = 'src/js/index.ts';
const SCENE_TYPES = 'web/runtime/types.d.ts';

export function readReference() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
  const program = ts.createProgram([LIBRARY, SCENE_TYPES], options);
  const checker = program.getTypeChecker();

  const resolve = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const exportsOf = (path) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)));
  const exported = new Map(
    [LIBRARY, SCENE_TYPES].flatMap(exportsOf).map((symbol) => [symbol.name, resolve(symbol)]),
  );
  const isPublic = (symbol) =>
    /^[a-z]/i.test(symbol.name) && !symbol.getJsDocTags().some((tag) => tag.name === 'internal');

  function toCompletion(symbol, label = symbol.name) {
    const type = checker.getTypeOfSymbol(symbol);
    const [signature] = [...type.getCallSignatures(), ...type.getConstructSignatures()];
    const about = ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, ' ');
    if (!signature) return { label, type: 'property', detail: '', info: about || undefined };
    const names = signature.parameters.map(({ name }) => (name.startsWith('__') ? '{ … }' : name));
    const info = `${label}${checker.signatureToString(signature)}\n\n${about}`.trim();
    return { label, type: 'function', detail: `(${names.join(', ')})`, info };
  }

  const membersOf = (type) =>
    checker
      .getPropertiesOfType(type)
      .filter(isPublic)
      .map((member) => toCompletion(member));
  const declared = (name) => checker.getDeclaredTypeOfSymbol(exported.get(name));
  const values = exportsOf(LIBRARY).filter((symbol) => resolve(symbol).flags & ts.SymbolFlags.Value);

  return {
    carom: values.map((symbol) => toCompletion(resolve(symbol), symbol.name)),
    math: membersOf(checker.getTypeOfSymbol(exported.get('math'))),
    bulk: membersOf(checker.getTypeOfSymbol(declared('World').getProperty('bulk'))),
    ...Object.fromEntries(
      ['World', 'Body', 'Hit', 'Pen', 'Input', 'Pointer'].map((name) => [name, membersOf(declared(name))]),
    ),
  };
}
