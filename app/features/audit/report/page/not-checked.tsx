import { criteria } from '~/content/wcag-criteria'
import { plural } from '~/platform/text'
import type { Report } from '../report'
import { gapsOf } from '../summarize'
import { CheckNames } from './check-results'
import { Fold, FoldedList } from './fold'
import { Part } from './part'

const SHOWN = 6

export function NotChecked({ report }: { report: Report }) {
  const { manualCriteria, scope } = report
  const gaps = gapsOf(report)
    .sort((a, b) => b.affected.length - a.affected.length)
    .map(({ reason, affected }) => (
      <li
        key={reason}
        className="grid break-inside-avoid grid-cols-1 gap-x-8 gap-y-1 border-t border-line py-4 sm:grid-cols-2 print:py-1"
      >
        <p className="font-medium wrap-anywhere">{reason}</p>
        <CheckNames checks={affected} asQuestion />
      </li>
    ))
  return (
    <Part
      id="not-checked"
      lede="A scan from inside WordPress cannot see your host, your firewall or your team’s habits, and screening finds only known patterns of malware."
    >
      {gaps.length > 0 && <FoldedList items={gaps} shown={SHOWN} noun="reasons" />}
      <div className="break-inside-avoid">
        <h3 className="mt-10 text-subheading print:mt-2">WCAG 2.2 criteria left for a person</h3>
        <p className="mt-2 max-w-2xl text-muted print:mt-0 print:max-w-none">
          We tested {plural(scope.pages.length, 'page')}. Automated rules cover only part of any
          criterion, and did not touch these {manualCriteria.length} of the {criteria.length} at
          levels A and AA. This report is not a statement of conformance.
        </p>
        <Fold label={`The ${manualCriteria.length} criteria`}>
          <ul className="gap-x-8 text-small sm:columns-2">
            {manualCriteria.map(({ number, name }) => (
              <li key={number} className="flex break-inside-avoid py-1 print:py-0">
                <span className="w-14 shrink-0 text-muted tabular-nums">{number} </span>
                {name}
              </li>
            ))}
          </ul>
        </Fold>
      </div>
    </Part>
  )
}
