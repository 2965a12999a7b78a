import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import { BaseSequencer, type TestSpecification } from 'vitest/node'

const SLOW =
  /every-page|journeys\/accounts|operations\/drill|faulty-site|plugin-connection|stories|junk|journeys\/(customers|back-office)|outbox|speech|rebrand|large-work/
const QUICK = /tests\/unit/

const rank = ({ moduleId }: TestSpecification) =>
  Number(QUICK.test(moduleId)) - Number(SLOW.test(moduleId))

/**
 * A fresh clone has no past timings, so Vitest goes by file size. That leaves short files with long
 * tests to the end, where one worker runs them and the other is idle.
 */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b))
  }
}

export default defineConfig({
  resolve: { alias: { '~': fileURLToPath(new URL('app', import.meta.url)) } },
  esbuild: { jsx: 'automatic' },
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    // These take minutes, and only gather evidence for `npm run audit:a11y`.
    exclude: process.env.A11Y_AUDIT ? [] : ['tests/audit/**'],
    globalSetup: 'tests/support/global-setup.ts',
    // Each file runs a server and a browser of its own. Many wait for mail, so two leave a core idle.
    maxWorkers: 3,
    // Only in CI, because a sequencer of our own would override `--sequence.shuffle`.
    sequence: process.env.CI ? { sequencer: SlowestFirst } : {},
    testTimeout: process.env.A11Y_AUDIT ? 600_000 : 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
})
