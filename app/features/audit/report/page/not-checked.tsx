import { plural } from '~/platform/text'
import { WCAG_CRITERIA } from '../../rules/wcag-criteria'
import type { Report } from '../report'
import { gapsOf } from '../summarize'
import { CheckNames } from './check-names'
import { Part } from './part'

export function NotChecked({ report }: { report: Report }) {
  const { manualCriteria, scope } = report
  return (
    <Part
      id="not-checked"
      lede="A scan from inside WordPress cannot see your host, your firewall or your team’s habits, and screening finds only known patterns of malware."
    >
      <dl className="divide-y divide-line border-y border-line empty:hidden">
        {gapsOf(report).map(({ reason, affected }) => (
          <div
            key={reason}
            className="grid break-inside-avoid gap-x-8 gap-y-1 py-4 sm:grid-cols-2 print:py-2"
          >
            <dt className="font-medium wrap-anywhere">{reason}</dt>
            <dd className="sm:pt-0.5">
              <CheckNames checks={affected} asQuestion />
            </dd>
          </div>
        ))}
      </dl>
      <div className="break-inside-avoid">
        <h3 className="mt-10 text-subheading print:mt-5">WCAG 2.2 criteria left for a person</h3>
        <p className="mt-2 max-w-2xl text-muted">
          We tested {plural(scope.pages.length, 'page')}. Automated rules cover only part of any
          criterion, and did not touch these {manualCriteria.length} of the{' '}
          {Object.keys(WCAG_CRITERIA).length} at levels A and AA. This report is not a statement of
          conformance.
        </p>
        <ul className="mt-4 gap-x-8 text-small sm:columns-2">
          {manualCriteria.map(({ number, name }) => (
            <li key={number} className="flex break-inside-avoid py-1 print:py-0">
              <span className="w-14 shrink-0 text-muted tabular-nums">{number} </span>
              {name}
            </li>
          ))}
        </ul>
      </div>
    </Part>
  )
}
