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

/** From the bottom up: a folder of `app` may import only those before it. */
const layers = ['platform', 'content', 'ui', 'features', 'routes', 'server', 'cli']

/**
 * The features that each feature may import. One that is not listed imports none, and each may
 * name only those listed before it, so there can be no cycle.
 */
const featureImports = {
  ownership: [],
  accounts: ['ownership'],
  audit: ['ownership', 'accounts'],
  billing: ['ownership', 'accounts', 'audit'],
  care: ['ownership', 'accounts', 'audit', 'billing'],
  intake: ['ownership', 'audit', 'care'],
  summaries: ['ownership', 'accounts', 'audit', 'billing', 'care'],
  sites: ['ownership', 'accounts', 'audit', 'billing', 'care'],
  leads: ['ownership', 'accounts', 'audit', 'care'],
  team: ['ownership', 'accounts', 'billing'],
  wizard: ['ownership', 'accounts', 'leads', 'billing'],
  prefill: ['accounts', 'leads', 'wizard'],
  enterprise: ['ownership', 'accounts', 'audit', 'leads', 'billing'],
  'personal-data': ['ownership', 'accounts', 'leads', 'billing', 'team'],
  restore: ['billing', 'ownership', 'accounts', 'care', 'leads', 'team', 'personal-data'],
  'account-overview': ['ownership', 'accounts', 'audit', 'care', 'sites', 'leads'],
  admin: ['ownership', 'audit', 'care', 'sites', 'leads', 'billing', 'wizard', 'personal-data'],
  site: ['ownership', 'accounts', 'leads'],
  conformance: [],
  legal: ['conformance', 'accounts', 'team', 'audit', 'care', 'leads'],
  guides: [],
  industries: ['guides'],
}

Object.entries(featureImports).forEach(([feature, allowed], index, all) => {
  const later = allowed.find((other) => !all.slice(0, index).some(([name]) => name === other))
  if (later) throw new Error(`List "${later}" before "${feature}" in featureImports.`)
})

const zones = [
  ...layers.slice(0, -1).map((layer, index) => ({
    target: `app/${layer}`,
    from: layers.slice(index + 1).map((above) => `app/${above}`),
    message: `app/${layer} may import only the layers below it.`,
  })),
  ...readdirSync(join(import.meta.dirname, 'app/features')).map((feature) => ({
    target: `app/features/${feature}`,
    from: 'app/features',
    except: [feature, ...(featureImports[feature] ?? [])],
    message: `This is not among the featureImports of "${feature}" in eslint.config.js.`,
  })),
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
      'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones }],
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
