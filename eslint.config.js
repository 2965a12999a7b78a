import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import js from '@eslint/js'
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript'
import { importX } from 'eslint-plugin-import-x'
import jsxA11y from 'eslint-plugin-jsx-a11y'
import reactHooks from 'eslint-plugin-react-hooks'
import globals from 'globals'
import ts from 'typescript-eslint'

const noClientRouting = [
  {
    name: '@remix-run/react',
    importNames: ['Form', 'Link', 'NavLink', 'useNavigate', 'useFetcher', 'useSubmit'],
    message: 'Use <a> and ~/ui/form: every change of page is a full load (docs/architecture.md).',
  },
  {
    name: 'react',
    importNames: ['useId'],
    message: 'The server renders more of the document than the browser, so its ids would differ.',
  },
]

/** From the top down: a folder may import only those after it. */
const layers = ['cli', 'server', 'routes', 'features', 'ui', 'content', 'platform']
const features = [
  'admin',
  'portal',
  'marketing',
  'trust',
  'personal-data',
  'orders',
  'leads',
  'care',
  'team',
  'billing',
  'audit',
  'accounts',
  'organizations',
]

const unlisted = readdirSync(join(import.meta.dirname, 'app/features')).find(
  (name) => !features.includes(name),
)
if (unlisted) throw new Error(`Give "${unlisted}" a place among the features in eslint.config.js.`)

const downwardOnly = (parent, folders) =>
  folders.slice(1).map((folder, above) => ({
    target: `${parent}/${folder}`,
    from: folders.slice(0, above + 1).map((name) => `${parent}/${name}`),
    message: `${parent}/${folder} may import only the folders below it in eslint.config.js.`,
  }))

const zones = [
  ...downwardOnly('app', layers),
  ...downwardOnly('app/features', features),
  {
    target: 'app/features/audit',
    from: [
      ...['accounts', 'organizations'].map((name) => `app/features/${name}`),
      ...['db', 'mail', 'settings', 'storage', 'logging'].map((name) => `app/platform/${name}`),
    ],
    message: 'The audit turns a payload into a report. It reads and stores nothing else.',
  },
  { target: ['app', 'dev', 'scripts'], from: 'tests', message: 'Put shared code in dev.' },
]

export default ts.config(
  { ignores: ['build', 'data', '.cache', 'reports', 'app/**/generated'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/internal-regex': '^~/',
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
      eqeqeq: 'error',
      'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones }],
      'import-x/no-duplicates': ['error', { 'prefer-inline': true }],
      'import-x/order': [
        'error',
        {
          groups: ['builtin', 'external', 'internal', 'parent', ['index', 'sibling']],
          alphabetize: { order: 'asc' },
        },
      ],
    },
  },
  {
    files: ['app/**/*.{ts,tsx}'],
    plugins: { 'jsx-a11y': jsxA11y, 'react-hooks': reactHooks },
    rules: {
      ...jsxA11y.flatConfigs.strict.rules,
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-imports': ['error', { paths: noClientRouting }],
    },
  },
  {
    files: ['app/features/**/*.server.ts', 'app/content/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          paths: noClientRouting,
          patterns: [
            {
              group: ['@remix-run/*'],
              message: 'Business logic reaches Remix through ~/platform.',
            },
          ],
        },
      ],
    },
  },
)
