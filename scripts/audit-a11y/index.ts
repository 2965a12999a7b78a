// Replays every journey by keyboard, gives each state every check, and records the evidence from
// which the conformance report is made. Arguments name test files, for a trial that records nothing
// in `app`.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { reviews } from '../../app/content/evidence/reviews'
import type { AuditEvidence } from '../../app/content/evidence/types'
import { buildReport } from '../../app/features/trust/conformance/conformance-report'
import { launchChromium } from '../../dev/harness/chromium'
import { readRouteTable } from '../../dev/harness/route-table'
import { writeEvidence } from '../write-evidence'
import { summarize, type State, type TestFile } from './evidence'

const EVERYTHING = ['tests/journeys', 'tests/audit', 'color-contrast', 'audit/admin-screen']
const LOG = resolve('reports/accessibility-states.jsonl')
const RESULTS = resolve('reports/accessibility-tests.json')

const filters = process.argv.slice(2)
const isTrial = filters.length > 0
const target = isTrial ? 'reports/accessibility-evidence.json' : 'app/content/evidence/audit.json'

async function toolVersions() {
  const versionOf = (name: string): string =>
    createRequire(import.meta.url)(`${name}/package.json`).version
  const browser = await launchChromium()
  const Chromium = browser.version()
  await browser.close()
  return {
    Chromium,
    'axe-core': versionOf('axe-core'),
    'html-validate': versionOf('html-validate'),
  }
}

function productVersions() {
  const site: string = JSON.parse(readFileSync('package.json', 'utf8')).version
  const plugin = /Version: (\S+)/.exec(readFileSync('plugin/care-audit.php', 'utf8'))?.[1]
  return `Site ${site}, plugin ${plugin}`
}

function runTests() {
  mkdirSync('reports', { recursive: true })
  writeFileSync(LOG, '')
  rmSync(RESULTS, { force: true })
  // Ctrl+C ends Vitest alone, so that the evidence still says that the run was cut short.
  process.on('SIGINT', () => {})
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${RESULTS}`]
  const { status } = spawnSync(
    'npx',
    ['vitest', 'run', ...reporters, ...(isTrial ? filters : EVERYTHING)],
    { stdio: 'inherit', env: { ...process.env, A11Y_AUDIT: LOG } },
  )
  const files: TestFile[] = existsSync(RESULTS)
    ? JSON.parse(readFileSync(RESULTS, 'utf8')).testResults
    : []
  const states: State[] = readFileSync(LOG, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))
  const isExplained = status === 0 || (status === 1 && files.some((it) => it.status === 'failed'))
  return { files, states, hasPassed: status === 0, hasCrashed: !isExplained }
}

const versions = await toolVersions()
const { files, states, hasPassed, hasCrashed } = runTests()

const { pagePaths, routeAt } = await readRouteTable()
const pages = states.filter(({ part, findings }) => part === 'site' && 'valid HTML' in findings)
const seen = new Set(pages.map(({ path }) => routeAt(path)?.path))
const unseenRoutes = pagePaths.filter((path) => !seen.has(path))

const gaps = [
  ...(isTrial ? ['Only some tests were run'] : []),
  ...(hasCrashed ? ['The run was cut short'] : []),
]
const evidence: AuditEvidence = {
  date: new Date().toISOString().slice(0, 10),
  product: productVersions(),
  versions,
  parts: summarize({ states, files, gaps, unseenRoutes }),
}
await writeEvidence(target, evidence)

console.table({
  'States of the site': pages.length,
  'Of those, with JavaScript off': pages.filter(({ js }) => !js).length,
  'Page routes': pagePaths.length,
  'Page routes never checked': unseenRoutes.length,
  'States of the plugin': evidence.parts.plugin.states,
  Mails: evidence.parts.mail.states,
})

/** Why the report could not be published as a clean one. */
function shortfalls() {
  const speech = { date: evidence.date, versions: {}, runs: [] }
  const { rows } = buildReport({ audit: evidence, speech, reviews })
  const missed = Object.values(evidence.parts).flatMap((part) => part.gaps)
  const open = rows.flatMap(({ number, results }) =>
    Object.entries(results)
      .filter(([, { term }]) => term !== 'supports' && term !== 'not-applicable')
      .map(([part, { remark }]) => `${number}, ${part}: ${remark}`),
  )
  return [
    ...unseenRoutes.map((path) => `No journey calls expectAccessible on ${path}`),
    ...(missed.length > 0 ? new Set(missed) : open),
  ]
}

const problems = isTrial ? [] : shortfalls()
for (const problem of problems) console.error(problem)
process.exitCode = hasPassed && problems.length === 0 ? 0 : 1
