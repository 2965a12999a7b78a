import { plural } from '~/platform/text'
import { formatDate } from '~/platform/time'
import { StepNumber } from '~/ui/elements/lists'
import { WholeOptions } from '~/ui/elements/whole-options'
import { SEVERITIES } from '../../rules/rule'
import type { Finding, Report, Score } from '../report'
import {
  firstActions,
  gradeNotesOf,
  headlineOf,
  ofSeverity,
  phasesOf,
  takeawaysOf,
} from '../summarize'
import { Fact } from './evidence'
import { anchorOf } from './finding-links'
import { colorOf, GradeDial } from './grade-dial'
import { SEVERITY_STYLES, SeverityIcon, SeverityMark, UrgencyMarks } from './marks'

const Half = ({ name, score }: { name: string; score: Score | null }) => (
  <div className="flex flex-wrap justify-between gap-x-3 py-2 print:py-1">
    <dt className="text-muted">{name}</dt>
    <dd className={`font-semibold ${colorOf(score)}`}>
      {score ? `${score.letter} (${score.points})` : 'No letter'}
    </dd>
  </div>
)

function Grade({ report }: { report: Report }) {
  const { overall, security, accessibility } = report.grade
  return (
    <div className="flex flex-wrap content-start items-center gap-x-5 gap-y-3 border-line p-5 max-md:border-b sm:p-8 md:block md:border-r print:block print:border-r print:border-b-0 print:p-4">
      <GradeDial score={overall} />
      <dl className="grow basis-28 divide-y divide-line text-small">
        <Half name="Security" score={security} />
        <Half name="Accessibility" score={accessibility} />
      </dl>
      {gradeNotesOf(report).map((note) => (
        <p key={note} className="w-full text-small text-muted wrap-anywhere md:mt-3 print:mt-1">
          {note}
        </p>
      ))}
    </div>
  )
}

function Counts({ report }: { report: Report }) {
  return (
    <dl className="grid grid-cols-2 content-start gap-x-6 gap-y-3 print:gap-y-1">
      {SEVERITIES.map((severity) => (
        <div key={severity}>
          <dt className="flex items-center gap-1.5 text-small text-muted">
            <SeverityIcon severity={severity} />
            {SEVERITY_STYLES[severity].label}
          </dt>
          <dd className="text-heading">{ofSeverity(report, severity).length}</dd>
        </div>
      ))}
    </dl>
  )
}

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

function FirstActions({ report }: { report: Report }) {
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

const COLUMNS = 'grid grid-cols-1 md:grid-cols-[17rem_1fr] print:grid-cols-[14rem_1fr]'

export function Summary({ report }: { report: Report }) {
  const takeaways = takeawaysOf(report)
  return (
    <section id="summary" className="card lifted overflow-hidden p-0 print:shadow-none">
      <div className={COLUMNS}>
        <Grade report={report} />
        <div className="min-w-0 p-5 sm:p-8 print:p-4">
          <h2 className="text-heading">{headlineOf(report)}</h2>
          <FirstActions report={report} />
        </div>
      </div>
      {takeaways.length > 0 && (
        <div className={`${COLUMNS} border-t border-line bg-raised`}>
          <div className="p-5 max-md:pb-0 sm:px-8 sm:pt-8 print:p-4">
            <Counts report={report} />
          </div>
          <div className="p-5 sm:p-8 print:p-4">
            <h3 className="eyebrow">What it means</h3>
            <ul className="mt-3 list-disc space-y-1.5 pl-5 marker:text-edge print:mt-1 print:space-y-0">
              {takeaways.map((sentence) => (
                <li key={sentence}>{sentence}</li>
              ))}
            </ul>
          </div>
        </div>
      )}
    </section>
  )
}
