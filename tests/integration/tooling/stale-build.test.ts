import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { hashSources, isBuildCurrent, writeStamp } from '../../../scripts/build/stamp'
import { scratchFolder } from '../../support/scratch'

test('the build under test was made from these sources', () => {
  expect(isBuildCurrent()).toBe(true)
})

test.each([
  ['an edit', (at) => writeFileSync(at('app/root.tsx'), 'two')],
  ['a new file', (at) => writeFileSync(at('plugin/new.php'), '')],
  ['a rename', (at) => renameSync(at('app/root.tsx'), at('app/main.tsx'))],
  ['a deletion', (at) => rmSync(at('app/root.tsx'))],
  ['a new dependency', (at) => writeFileSync(at('package-lock.json'), '{}')],
  ['deleting the build', (at) => rmSync(at('build'), { recursive: true })],
])('%s makes a build stale', async (_name, change) => {
  const root = await scratchFolder()
  const at = (path) => join(root, path)
  for (const folder of ['app', 'plugin', 'build']) mkdirSync(at(folder))
  writeFileSync(at('app/root.tsx'), 'one')
  writeStamp(hashSources(root), root)
  expect(isBuildCurrent(root)).toBe(true)
  change(at)
  expect(isBuildCurrent(root)).toBe(false)
})
