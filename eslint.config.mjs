import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default typescript.config(
  { ignores: ['build', 'web/dist', 'examples/*/dist'] },
  js.configs.recommended,
  { files: ['**/*.ts'], extends: [typescript.configs.recommended] },
  { rules: { eqeqeq: ['error', 'smart'], 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['web/**', 'src/stage/**', 'tests/**'], languageOptions: { globals: globals.browser } },
  { files: ['scripts/**', 'tests/**'], languageOptions: { globals: { ...globals.node, gc: 'readonly' } } },
);
