import { parts, type Part, type PartEvidence, type Tally } from '../../app/content/evidence/types'
import { FLOWS, type NamedTest } from './flows'

/** A line of the log that `tests/support/accessibility/findings.ts` writes. */
export type State = { part: Part; path: string; js: boolean; findings: Record<string, string[]> }

/** As much of Vitest's JSON report as is read. */
export type TestFile = {
  name: string
  status: string
  assertionResults: { fullName: string; status: string; failureMessages: string[] | null }[]
}

type Run = {
  states: State[]
  files: TestFile[]
  /** What makes the whole run partial, such as a filter or a crash. */
  gaps: string[]
  unseenRoutes: string[]
}

type Test = TestFile['assertionResults'][number]

/** A test that failed only on what it recorded still reached each of its states. */
const ranToItsEnd = ({ status, failureMessages }: Test) =>
  status === 'passed' ||
  (status === 'failed' && Boolean(failureMessages?.every((text) => /Barriers in /.test(text))))

function partOf({ name }: TestFile): Part {
  if (/audit\/(plugin|admin-screen)\.test/.test(name)) return 'plugin'
  return name.includes('audit/mails.test') ? 'mail' : 'site'
}

function gapsIn(file: TestFile) {
  const name = file.name.replace(/.*\/tests\//, '')
  const tests = file.assertionResults
  // A hook that fails or a file that does not load marks no test as failed.
  if (file.status === 'failed' && !tests.some(({ status }) => status === 'failed'))
    return [`${name} did not run`]
  // A skipped journey of the site leaves its route unseen. The other parts have no such net.
  return tests
    .filter((test) => !ranToItsEnd(test) && (test.status === 'failed' || partOf(file) !== 'site'))
    .map(({ fullName }) => `${name} did not finish: ${fullName}`)
}

/** From the problems of each state or test. An example has no markup, which may hold a token. */
function tally(results: string[][]): Tally {
  const faults = results.flatMap(([first]) => first ?? [])
  const example = faults[0]?.replace(/:? *(<[^]*|undefined$)/, '').slice(0, 160)
  return { ran: results.length, failed: faults.length, ...(example && { example }) }
}

function tallyChecks(states: State[]) {
  const names = [...new Set(states.flatMap(({ findings }) => Object.keys(findings)))].sort()
  return names.map((name): [string, Tally] => {
    const results = states.flatMap(({ path, findings }) =>
      findings[name] ? [findings[name].map((problem) => `${path}, ${problem}`)] : [],
    )
    return [name, tally(results)]
  })
}

/** Nothing, unless each of its named tests ran. */
function tallyFlow(named: NamedTest[], files: TestFile[]) {
  const found = named.map(([file, title]) =>
    files
      .filter(({ name }) => name.endsWith(`/${file}.test.ts`))
      .flatMap(({ assertionResults }) => assertionResults)
      .filter(({ fullName, status }) => fullName.includes(title) && /passed|failed/.test(status)),
  )
  if (found.some((tests) => tests.length === 0)) return undefined
  return tally(found.flat().map((test) => (ranToItsEnd(test) ? [] : [test.fullName])))
}

function evidenceOf(part: Part, run: Run): PartEvidence {
  const states = run.states.filter((state) => state.part === part)
  const tallies = tallyChecks(states)
  const isAxe = ([name]: [string, Tally]) => name.startsWith('axe ')
  const flows = Object.entries(FLOWS[part]).map(
    ([flow, tests]) => [flow, tallyFlow(tests, run.files)] as const,
  )
  // The checks across pages add lines too, but only a whole state is validated.
  const count = states.filter(({ findings }) => 'valid HTML' in findings).length
  const unseen = part === 'site' ? run.unseenRoutes.length : 0
  return {
    states: count,
    gaps: [
      ...run.gaps,
      ...(count === 0 ? ['No state was checked'] : []),
      ...(unseen > 0 ? [`Page routes never checked: ${unseen}`] : []),
      ...run.files.filter((file) => partOf(file) === part).flatMap(gapsIn),
      ...flows.filter(([, result]) => !result).map(([flow]) => `The flow "${flow}" did not run`),
    ],
    checks: Object.fromEntries(tallies.filter((entry) => !isAxe(entry))),
    axe: Object.fromEntries(tallies.filter(isAxe).map(([name, result]) => [name.slice(4), result])),
    flows: Object.fromEntries(flows.filter(([, result]) => result)),
  }
}

export const summarize = (run: Run) =>
  Object.fromEntries(parts.map((part) => [part, evidenceOf(part, run)])) as Record<
    Part,
    PartEvidence
  >
