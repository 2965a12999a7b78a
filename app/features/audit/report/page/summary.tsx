import { SEVERITIES } from '../../rules/rule'
import { DEDUCTIONS, LETTERS } from '../grade'
import type { Report, Score } from '../report'
import { headlineOf, ofSeverity, takeawaysOf } from '../summarize'
import { ChecksChart } from './checks-chart'
import { colorOf, GradeDial } from './grade-dial'
import { Part } from './part'
import { SEVERITY_STYLES, SeverityIcon } from './severity'

const CategoryScore = ({ name, score }: { name: string; score: Score | null }) => (
  <div className="flex justify-between gap-3 border-t border-line py-2">
    <dt className="text-muted">{name}</dt>
    <dd className={`font-semibold ${colorOf(score)}`}>
      {score ? `${score.letter} (${score.points})` : 'Not checked'}
    </dd>
  </div>
)

function GradingMethod() {
  const costs = SEVERITIES.map((severity) => `${severity}\u00a0${DEDUCTIONS[severity]}%`).join(', ')
  const letters = Object.entries(LETTERS).map(([letter, minimum]) => `${letter} from ${minimum}`)
  return (
    <p className="mt-5 text-small text-muted print:mt-3">
      <strong className="text-ink">How the grade works.</strong> Security and accessibility each
      start at 100, and every finding takes a share of what is left: {costs}. The lower of the two
      is the grade: {letters.join(', ')}, otherwise F. What could not be checked costs nothing.
    </p>
  )
}

export function Summary({ report }: { report: Report }) {
  const { overall, security, accessibility } = report.grade
  return (
    <Part id="summary">
      <div className="card lifted break-inside-avoid print:p-5 print:shadow-none">
        <div className="grid grid-cols-1 gap-8 sm:grid-cols-[13rem_1fr] lg:gap-12">
          <div>
            <GradeDial score={overall} />
            <dl className="text-small">
              <CategoryScore name="Security" score={security} />
              <CategoryScore name="Accessibility" score={accessibility} />
            </dl>
          </div>
          <div>
            <h3 className="text-heading">{headlineOf(report)}</h3>
            <ul className="mt-4 list-disc space-y-2 pl-5 text-muted marker:text-edge print:space-y-1">
              {takeawaysOf(report).map((sentence) => (
                <li key={sentence}>{sentence}</li>
              ))}
            </ul>
          </div>
        </div>
        <dl className="mt-6 grid grid-cols-2 gap-3 sm:grid-cols-4 print:mt-3">
          {SEVERITIES.map((severity) => (
            <div key={severity} className="rounded-xl bg-raised px-4 py-3 print:py-0">
              <dt className="flex items-center gap-2 text-small text-muted">
                <SeverityIcon severity={severity} />
                {SEVERITY_STYLES[severity].label}
              </dt>
              <dd className="mt-1 text-heading">{ofSeverity(report, severity).length}</dd>
            </div>
          ))}
        </dl>
        <GradingMethod />
      </div>
      <ChecksChart checks={report.checks} />
    </Part>
  )
}
