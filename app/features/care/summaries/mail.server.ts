import type { Message } from '~/platform/mail/message'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { plural } from '~/platform/text'
import { formatMonth } from '~/platform/time'
import { expectedNote } from '../urgent-counts'
import { SUMMARIES_PATH } from './paths'
import type { Summary } from './summary'
import { figuresLine, formatDuration } from './wording'

function verdictOn({ total, sites }: Summary) {
  const unscanned = sites.filter(({ figures }) => figures.scans === 0).length
  const expected = expectedNote(total.expectedUrgent)
  return [
    total.urgent > 0 &&
      `${plural(total.urgent, 'urgent finding was', 'urgent findings were')} still open at the month’s end.`,
    expected && `Not fixed: ${expected}.`,
    total.urgent === 0 &&
      !expected &&
      total.scans > 0 &&
      'The scans left no urgent finding to act on.',
    unscanned > 0 && `${plural(unscanned, 'site was', 'sites were')} not scanned in this month.`,
    total.timeToFix && `The median time to a fix was ${formatDuration(total.timeToFix.median)}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** It names sites and counts. The weaknesses stay behind its link. */
export function summaryMail(summary: Summary): Message {
  const title = `Your care summary for ${formatMonth(summary.month)}`
  return {
    kind: 'monthly-summary',
    subject: title,
    heading: title,
    blocks: [
      verdictOn(summary),
      { facts: summary.sites.map(({ name, figures }) => [name, figuresLine(figures)]) },
      { button: 'Open the summary', url: absoluteUrl(`${SUMMARIES_PATH}/${summary.month}`) },
      'It lists each finding and how long each fix took. It stays in your account, ready to print for an auditor.',
    ],
  }
}
