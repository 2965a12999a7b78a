import { plural } from '~/platform/text'
import { formatDate } from '~/platform/time'
import { StepNumber } from '~/ui/elements/lists'
import type { Report } from '../report'
import { FindingLinks } from './finding-links'
import { Part } from './part'

export function Plan({ report }: { report: Report }) {
  return (
    <Part id="plan" lede="Take a backup first, work from the top, then scan again to confirm.">
      <ol className="break-inside-avoid">
        {report.plan.map(({ name, due, findings: ids }, index) => (
          <li key={name} className="group print:mb-1">
            <div className="flex break-after-avoid flex-wrap items-center gap-x-4">
              <StepNumber>{index + 1}</StepNumber>
              <h3 className="text-subheading">{name}</h3>
              <p className="font-medium text-accent max-sm:w-full max-sm:pl-11">
                by <time dateTime={due}>{formatDate(due)}</time>
                <span className="ml-3 font-normal text-muted">
                  {' '}
                  {plural(ids.length, 'finding')}
                </span>
              </p>
            </div>
            <div className="my-2 ml-3.5 border-l border-line pb-6 pl-7 group-last:pb-0 print:hidden">
              {ids.length === 0 && <p className="text-muted">Nothing is due.</p>}
              <FindingLinks findings={report.findings.filter(({ id }) => ids.includes(id))} />
            </div>
          </li>
        ))}
      </ol>
      <p className="hidden text-muted print:block">
        The steps take the findings below in order: critical, then high, then the rest.
      </p>
    </Part>
  )
}
