import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'tests/**'];

// These differ between JavaScript engines in their last bits, or from one run to the next.
const INEXACT =
  'sin cos tan asin acos atan atan2 sinh cosh tanh pow exp expm1 log log2 log10 log1p hypot cbrt random';
const SAME_EVERYWHERE = 'A battle must give the same hash everywhere. Use core/math.';

export default defineConfig(
  { ignores: ['dist', 'release', 'test-results'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: [...TESTS, '*.config.ts'],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    // Hono's typed client is made from the inferred types of these routes.
    files: ['host/routes/*.ts', 'host/handler.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  { files: ['renderer/**'], ignores: TESTS, extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['core/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-properties': [
        'error',
        ...INEXACT.split(' ').map((property) => ({ object: 'Math', property, message: SAME_EVERYWHERE })),
      ],
      'no-restricted-globals': ['error', { name: 'Date', message: SAME_EVERYWHERE }],
      'no-restricted-syntax': ['error', { selector: '[operator=/^\\*\\*/]', message: SAME_EVERYWHERE }],
    },
  },
);
