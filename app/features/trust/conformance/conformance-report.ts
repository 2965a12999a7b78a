import { parts, type Evidence, type Part } from '~/content/evidence/types'
import { criteria } from '~/content/wcag-criteria'
import { formatList, plural } from '~/platform/text'
import { formatDate } from '~/platform/time'
import { resultOf, type Result } from './results'

export const PART_NAMES: Record<Part, string> = { site: 'Site', plugin: 'Plugin', mail: 'Mails' }

export const SCOPE =
  'The site with its accounts and back office, the audit plugin’s screens in wp-admin, and the HTML mails.'

export const OUT_OF_SCOPE =
  'Polar’s checkout and billing pages, a booking calendar where one is configured, WordPress’s own screens, and your pages as the plugin shows them.'

export const NO_PERSON =
  'Every check is automated or reviewed by an AI model. No person has tested this product, with or without assistive technology, and no independent auditor has. Such checks find only some barriers, so this is not a certificate or a guarantee.'

export const NOT_EVALUATED_NOTE =
  'VPAT keeps Not Evaluated for level AAA. We also use it wherever evidence is missing.'

const list = (items: string[]) => formatList(new Set(items))

const latest = (dates: string[]) => dates.toSorted().at(-1) ?? ''

const tools = (versions: Partial<Record<string, string>>) =>
  list(Object.entries(versions).map((pair) => pair.join(' ')))

type Method = [label: string, text: string]

function auditMethod({ date, versions, parts: found }: Evidence['audit']): Method {
  const { site, plugin, mail } = found
  const partial = parts.filter((part) => found[part].gaps.length > 0)
  const names = partial.map((part) => PART_NAMES[part].toLowerCase())
  return [
    'Automated checks',
    `On ${formatDate(date)}, scripts checked ${plural(site.states, 'state')} of the site, ${plugin.states} of the plugin and ${plural(mail.states, 'mail')} at 320 and 1280 pixels, with ${tools(versions)}. A state is a page at one moment, such as a form with its errors. The site is checked in both themes, with JavaScript on and off. Mails are checked in a browser, not in mail apps.${names.length > 0 ? ` The audit was incomplete for the ${list(names)}.` : ''}`,
  ]
}

function speechMethod({ date, versions, runs }: Evidence['speech']): Method {
  const passed = runs.filter((run) => run.passed).length
  return [
    'Screen reader',
    `On ${formatDate(date)}, a script checked what Orca spoke on Linux in ${plural(new Set(runs.map(({ flow }) => flow)).size, 'flow')} of the site, with ${tools(versions)}. It passed ${passed} of ${plural(runs.length, 'run')}. No other screen reader was used.`,
  ]
}

const reviewMethod = (date: string): Method => [
  'Model review',
  `On ${formatDate(date)}, an AI model read the source for what no script can judge, such as wording.`,
]

/** What the page and the download both say. */
export function buildReport(evidence: Evidence) {
  const { audit, speech, reviews } = evidence
  const reviewDates = reviews.map(({ date }) => date)
  return {
    date: audit.date,
    version: audit.product,
    methods: [
      auditMethod(audit),
      ...(speech.runs.length > 0 ? [speechMethod(speech)] : []),
      ...(reviews.length > 0 ? [reviewMethod(latest(reviewDates))] : []),
    ],
    rows: criteria.map((criterion) => ({
      number: criterion.number,
      name: criterion.name,
      level: criterion.level,
      results: Object.fromEntries(
        parts.map((part) => [part, resultOf(criterion, part, evidence)]),
      ) as Record<Part, Result>,
    })),
  }
}

export type Report = ReturnType<typeof buildReport>

export type Row = Report['rows'][number]
