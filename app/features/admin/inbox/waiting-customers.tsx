import { ArrowRight } from 'lucide-react'
import { plural } from '~/platform/text'
import { ClockMark } from '../components/customer-marks'
import type { Inbox } from './load-inbox.server'

/** Above every view of the inbox, so that newer leads cannot bury a promise. */
export function WaitingCustomers({ count, urgent, clock }: NonNullable<Inbox['waiting']>) {
  return (
    <p className="flex flex-wrap items-center justify-between gap-x-6 rounded-xl border border-edge bg-surface px-4 py-1.5 max-sm:py-3">
      <a href="/admin?source=customer&status=new" className="link-action">
        {plural(count, 'customer message')} to answer{urgent > 0 && `, ${urgent} urgent`}
        <ArrowRight />
      </a>{' '}
      <span className="flex flex-wrap items-baseline gap-x-2 text-small">
        {count > 1 && <span className="text-muted">Earliest:</span>} <ClockMark {...clock} />
      </span>
    </p>
  )
}
