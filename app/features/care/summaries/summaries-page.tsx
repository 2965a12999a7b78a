import { CalendarCheck } from 'lucide-react'
import { ACCOUNT_CRUMB } from '~/features/accounts/paths'
import { FormPage } from '~/ui/layout/form-page'
import { SITES_PATH } from '../paths'
import type { ListedMonth } from './load-summaries.server'
import { SUMMARIES_PATH } from './paths'
import { SummaryList } from './summary-list'

export function SummariesPage({ months }: { months: ListedMonth[] }) {
  return (
    <FormPage
      trail={[ACCOUNT_CRUMB, 'Summaries']}
      title="Monthly summaries"
      lede="What was scanned, found and fixed on your sites, ready to print for an auditor. Each is mailed when its month ends, and never changes afterward."
    >
      {months.length > 0 ? (
        <SummaryList months={months} path={SUMMARIES_PATH} />
      ) : (
        <div className="card grid justify-items-start gap-3">
          <span className="icon-tile">
            <CalendarCheck />
          </span>
          <h2 className="text-subheading">No summary yet</h2>
          <p className="text-muted">The first one starts when you add a site to a plan.</p>
          <a href={SITES_PATH} className="btn btn-secondary">
            Go to Your Sites
          </a>
        </div>
      )}
    </FormPage>
  )
}
