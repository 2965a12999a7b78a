import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import { BaseSequencer, type TestSpecification } from 'vitest/node'

/** The files run in this order of groups, with all the others between the last two. */
const SLOWEST = /organizations\/stories|every-action|every-page|operations\/drill|rebrand/
const SLOW =
  /restore\/|journeys\/(accounts|customers|back-office|local-servers)|integration\/audit\/(plugin|faulty|admin-screen)|stories|junk|outbox|speech|large-work|recording/
const QUICK = /tests\/unit/

const rank = ({ moduleId }: TestSpecification) =>
  SLOWEST.test(moduleId) ? -2 : Number(QUICK.test(moduleId)) - Number(SLOW.test(moduleId))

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
    // A worker loads each package once for all its files. `fresh-modules` keeps the files apart.
    isolate: false,
    setupFiles: 'tests/support/fresh-modules.ts',
    execArgv: ['--min-semi-space-size=16', '--single-threaded-gc'],
    // Tests spend much of their time waiting for the site's jobs, so two cores need four workers.
    maxWorkers: 4,
    // Only in CI, because a sequencer of our own would override `--sequence.shuffle`.
    sequence: process.env.CI ? { sequencer: SlowestFirst } : {},
    testTimeout: process.env.A11Y_AUDIT ? 600_000 : 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
})
