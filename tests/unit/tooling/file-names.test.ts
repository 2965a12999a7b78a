import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'

// Each of these does the same job in every folder that has it.
const CONVENTIONAL = ['forms', 'index', 'mail', 'notices', 'paths', 'views', 'wording']

test('no two modules in app share a name, apart from the conventional ones', () => {
  const names = readdirSync('app', { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path) && !/^routes\/|generated\//.test(path))
    .map((path) => path.replace(/.*\//, ''))
    .filter((name) => !CONVENTIONAL.includes(name.replace(/\..*/, '')))

  expect(names.length).toBeGreaterThan(0)
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([])
})
