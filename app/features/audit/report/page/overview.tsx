import { SEVERITIES } from '../../rules/rule'
import type { Report, Score } from '../report'
import { gradeNotesOf, headlineOf, ofSeverity, takeawaysOf } from '../summarize'
import { FirstActions } from './first-actions'
import { colorOf, GradeDial } from './grade-dial'
import { SEVERITY_STYLES, SeverityIcon } from './severity'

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
