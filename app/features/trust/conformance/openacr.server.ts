import { stringify } from 'yaml'
import { parts, type Part } from '~/content/evidence/types'
import { attachment } from '~/platform/http/download.server'
import { absoluteUrl, settings } from '~/platform/settings/settings.server'
import {
  NO_PERSON,
  NOT_EVALUATED_NOTE,
  OUT_OF_SCOPE,
  PART_NAMES,
  SCOPE,
  type Report,
  type Row,
} from './conformance-report'
import { REPORT_PATH } from './paths'
import { describeBases, TERMS, type Result } from './results'

const COMPONENTS: Record<Part, string> = {
  site: 'web',
  plugin: 'software',
  mail: 'electronic-docs',
}

/**
 * The published validator, 0.3.5, has no catalog for WCAG 2.2 and refuses a criterion that its
 * catalog lacks. So that edition carries the six new criteria as notes, and a second lists all 55.
 */
const EDITIONS = {
  '2.1': {
    catalog: '2.4-edition-wcag-2.1-en',
    lacks: ['2.4.11', '2.5.7', '2.5.8', '3.2.6', '3.3.7', '3.3.8'],
  },
  '2.2': { catalog: '2.5-edition-wcag-2.2-en', lacks: [] as string[] },
}

const notesOn = ({ remark, bases }: Result) =>
  bases.length > 0 ? `${remark} Evidence: ${describeBases(bases)}.` : remark

const inWords = ({ number, name, results }: Row) =>
  [
    `${number} ${name}`,
    ...parts.map(
      (part) => `- ${PART_NAMES[part]}: ${TERMS[results[part].term]}. ${notesOn(results[part])}`,
    ),
  ].join('\n')

function chapter(rows: Row[], lacks: string[]) {
  const extra = rows.filter(({ number }) => lacks.includes(number))
  const lead = 'WCAG 2.2 adds these criteria, which this catalog does not list.'
  return {
    notes: extra.length > 0 ? [lead, ...extra.map(inWords)].join('\n\n') : undefined,
    criteria: rows
      .filter((row) => !extra.includes(row))
      .map(({ number, results }) => ({
        num: number,
        components: parts.map((part) => ({
          name: COMPONENTS[part],
          adherence: { level: results[part].term, notes: notesOn(results[part]) },
        })),
      })),
  }
}

export function openAcrFile(
  { date, version, methods, rows }: Report,
  edition: keyof typeof EDITIONS,
) {
  const { SITE_NAME, CONTACT_EMAIL, APP_URL } = settings()
  const { catalog, lacks } = EDITIONS[edition]
  // The schema demands an email, so with none set it stays empty.
  const firm = { company_name: SITE_NAME, email: CONTACT_EMAIL ?? '', website: APP_URL }
  const atLevel = (wanted: Row['level']) => rows.filter(({ level }) => level === wanted)
  const document = {
    title: `${SITE_NAME} Accessibility Conformance Report`,
    product: { name: SITE_NAME, version, description: SCOPE },
    author: firm,
    vendor: firm,
    report_date: date,
    notes: [
      NO_PERSON,
      'Web is the site, Software is the plugin’s screens, and Electronic Documents are the mails.',
      `Out of scope: ${OUT_OF_SCOPE}`,
      NOT_EVALUATED_NOTE,
      '4.1.1 Parsing is left out, because WCAG 2.2 removed it.',
      `The current report is at ${absoluteUrl(REPORT_PATH)}`,
    ].join('\n\n'),
    evaluation_methods_used: methods.map((method) => method.join(': ')).join('\n\n'),
    feedback: absoluteUrl('/contact'),
    catalog,
    chapters: {
      success_criteria_level_a: chapter(atLevel('A'), lacks),
      success_criteria_level_aa: chapter(atLevel('AA'), lacks),
      success_criteria_level_aaa: { disabled: true, notes: 'Level AAA is not reported.' },
    },
  }
  // As YAML 1.1, which quotes the date: the validator would otherwise not read it as a string.
  const yaml = stringify(document, { version: '1.1', aliasDuplicateObjects: false })
  return attachment(yaml, 'application/yaml; charset=utf-8', `openacr-wcag-${edition}-${date}.yaml`)
}
