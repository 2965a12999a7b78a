// Has Orca speak each flow in two browsers, with JavaScript on and off, and records the evidence for
// the conformance report. Arguments go to Vitest, for a trial that records nothing.
import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import type { SpeechEvidence } from '../app/content/evidence/types'
import { PROGRAMS } from '../dev/speech/browsers'
import { SPEECH_PACKAGES } from '../dev/speech/packages'
import { installPackages, missingPackages } from './debian-packages'
import { writeEvidence } from './write-evidence'

type Run = Omit<SpeechEvidence['runs'][number], 'passed'>
type Results = { testResults: { assertionResults: { status: string; meta: { run?: Run } }[] }[] }

const RESULTS = 'reports/speech-tests.json'
const filters = process.argv.slice(2)

installPackages(missingPackages({ ...SPEECH_PACKAGES, 'firefox-esr': 'firefox-esr' }))

const versionOf = (program: string) =>
  /\d+\.\d+/.exec(execFileSync(program, ['--version'], { encoding: 'utf8' }))?.[0]

const versions = Object.fromEntries(
  Object.entries({ Orca: 'orca', ...PROGRAMS }).map(([name, program]) => [
    name,
    versionOf(program),
  ]),
)

rmSync(RESULTS, { force: true })
const reporters = ['--reporter=verbose', '--reporter=json', `--outputFile.json=${RESULTS}`]
const { status } = spawnSync('npx', ['vitest', 'run', 'tests/speech', ...reporters, ...filters], {
  stdio: 'inherit',
  env: { ...process.env, SPEECH_AUDIT: '1' },
})
process.exitCode = status ?? 1
console.log('The transcripts are in reports/speech.')

if (filters.length === 0) {
  const { testResults }: Results = JSON.parse(readFileSync(RESULTS, 'utf8'))
  const tests = testResults.flatMap(({ assertionResults }) => assertionResults)
  // A failed flow is evidence too, but only if the audit can be shown to notice a fault.
  const isSound = tests.every(
    ({ meta, status }) => status === 'passed' || (meta.run && status === 'failed'),
  )
  if (tests.length === 0 || !isSound) {
    throw new Error(
      'A flow did not run, or a test of the audit itself failed. Nothing is recorded.',
    )
  }
  await writeEvidence('app/content/evidence/speech.json', {
    date: new Date().toISOString().slice(0, 10),
    versions,
    runs: tests.flatMap(({ meta: { run }, status }) =>
      run ? { ...run, passed: status === 'passed' } : [],
    ),
  })
}
