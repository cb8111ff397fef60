import css from '@eslint/css';
import js from '@eslint/js';
import globals from 'globals';
import { cssRule } from './lint/css.js';
import { javascriptRule } from './lint/javascript.js';

const safari = { rules: { css: cssRule, javascript: javascriptRule } };

export default [
  {
    files: ['**/*.js'],
    rules: {
      ...js.configs.recommended.rules,
      curly: ['error', 'multi-line'],
      eqeqeq: 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'no-multi-assign': 'error',
      'one-var': ['error', 'never'],
      'prefer-const': 'error',
    },
  },
  {
    files: ['public/**/*.js'],
    // Later syntax, such as the v flag of a pattern, is beyond Safari 16.
    languageOptions: { globals: globals.browser, ecmaVersion: 2023 },
    plugins: { safari },
    rules: {
      'safari/javascript': 'error',
      'no-console': ['error', { allow: ['error'] }],
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: "Build elements with h(), so that a player's text is never read as markup.",
        })),
      ],
    },
  },
  {
    files: ['public/**/*.css'],
    language: 'css/css',
    plugins: { css, safari },
    rules: { 'safari/css': 'error' },
  },
  {
    files: ['*.js', 'lint/*.js', 'examples/**/*.js'],
    languageOptions: { globals: globals.node },
  },
  {
    // Tests run in Node, and hand some of their functions to the page.
    files: ['tests/**/*.js'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
