import { CalendarCheck, ChevronRight } from 'lucide-react'
import { ACCOUNT_CRUMB } from '~/features/accounts/paths'
import { plural } from '~/platform/text'
import { formatMonth } from '~/platform/time'
import { SecondaryLink } from '~/ui/elements/links'
import { FormPage } from '~/ui/layout/form-page'
import { expectedNote } from '../findings/ledger'
import { SITES_PATH, SUMMARIES_PATH } from '../paths'
import type { ListedMonth } from './load-summaries.server'

function Month({ month, isKept, sites, total, from, path }: ListedMonth & { path: string }) {
  const expected = expectedNote(total.expectedUrgent)
  const figures = {
    Scans: total.scans,
    Found: total.found,
    Fixed: total.fixed,
    Open: total.open,
  }
  return (
    <li className="relative grid grid-cols-1 items-center gap-x-8 gap-y-3 rounded-2xl border border-line bg-surface p-5 hover:border-edge sm:px-8 md:grid-cols-[1fr_1fr_auto]">
      <div>
        <h2 className="flex flex-wrap items-center gap-x-3 text-subheading">
          <a
            href={`${path}/${month}${from ? `?from=${from.id}` : ''}`}
            className="flex min-h-11 items-center wrap-anywhere underline-offset-4 after:absolute after:inset-0 hover:underline"
          >
            {formatMonth(month)}
            {from && `, ${from.name}`}
          </a>{' '}
          {!isKept && <span className="badge text-warning">Unfinished</span>}
        </h2>
        <p className="-mt-1 text-small text-muted">
          {plural(sites, 'site')}
          {total.urgent > 0 && (
            <>
              {' '}
              <span className="ml-2 font-semibold text-danger">
                {plural(total.urgent, 'urgent finding')} open
              </span>
            </>
          )}
          {expected && <span className="block text-warning"> {expected}</span>}
        </p>
      </div>
      <dl className="grid grid-cols-4 gap-2">
        {Object.entries(figures).map(([label, value]) => (
          <div key={label}>
            <dt className="text-small text-muted">{label}</dt>
            <dd className="text-heading tabular-nums">{value}</dd>
          </div>
        ))}
      </dl>
      <ChevronRight className="text-muted max-md:hidden" />
    </li>
  )
}

/** `path` is that of the page with the list. */
export function SummaryList({ months, path }: { months: ListedMonth[]; path: string }) {
  return (
    <ul className="grid grid-cols-1 gap-3">
      {months.map((month) => (
        <Month key={month.month + month.from?.id} {...month} path={path} />
      ))}
    </ul>
  )
}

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
          <SecondaryLink href={SITES_PATH}>Go to Your Sites</SecondaryLink>
        </div>
      )}
    </FormPage>
  )
}
