import { plural } from '~/platform/text'
import { formatDate } from '~/platform/time'
import { StepNumber } from '~/ui/elements/lists'
import { WholeOptions } from '~/ui/elements/whole-options'
import { firstActions } from '../rank-actions'
import type { Finding, Report } from '../report'
import { phasesOf } from '../summarize'
import { Fact } from './evidence'
import { anchorOf } from './finding-links'
import { UrgencyMarks } from './marks'
import { SeverityMark } from './severity'

/** Enough of the evidence to start on the fix. */
function Where({ evidence, omitted, barriers }: Finding) {
  const places = barriers?.length ? barriers.map(({ place }) => place) : evidence
  const [first] = places[0]?.split('\n') ?? []
  const others = places.length - 1 + omitted
  if (!first) return null
  return (
    <span className="min-w-0">
      <Fact text={first} />
      {others > 0 && ` and ${plural(others, 'more', 'more')}`}{' '}
    </span>
  )
}

export function FirstActions({ report }: { report: Report }) {
  const actions = firstActions(report.findings)
  const phases = phasesOf(report)
  if (actions.length === 0) return null
  return (
    <div id="actions" className="mt-5 print:mt-2">
      <h3 className="eyebrow">{actions.length > 1 ? 'Do these first' : 'Do this first'}</h3>
      <ol className="divide-y divide-line">
        {actions.map((finding, index) => {
          const due = phases.get(finding.id)?.due
          return (
            <li key={finding.id} className="flex gap-3 pt-2 pb-4 last:pb-0 sm:gap-4 print:pb-2">
              <div className="pt-2 print:pt-0">
                <StepNumber>{index + 1}</StepNumber>
              </div>
              <div className="min-w-0 grow wrap-anywhere">
                <div className="flex flex-wrap items-center justify-between gap-x-6">
                  <a
                    href={`#${anchorOf(finding)}`}
                    className="flex min-h-11 items-center py-1 text-subheading underline decoration-edge decoration-1 underline-offset-4 hover:decoration-ink print:min-h-0 print:py-0 print:no-underline"
                  >
                    {finding.title}
                  </a>
                  <p className="flex flex-wrap items-center gap-x-3 text-small text-muted max-sm:mb-1">
                    <SeverityMark severity={finding.severity} />
                    <UrgencyMarks {...finding} />
                  </p>
                </div>
                <p>
                  <WholeOptions text={finding.fix} />
                </p>
                <p className="mt-1.5 flex flex-wrap justify-between gap-x-6 gap-y-1 text-small text-muted print:mt-0">
                  <Where {...finding} />
                  {due && <time dateTime={due}>Due {formatDate(due)}</time>}
                </p>
              </div>
            </li>
          )
        })}
      </ol>
    </div>
  )
}
