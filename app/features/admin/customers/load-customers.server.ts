import { formatPrice } from '~/content/catalog'
import { confirmedUser } from '~/features/organizations/person.server'
import { db } from '~/platform/db/client.server'
import { normalizeEmail } from '~/platform/forms/email'
import { searchParam } from '~/platform/http/request-context.server'
import { withQuery } from '~/platform/http/urls'
import { formatShortDate } from '~/platform/time'
import { COUNT_LIMIT } from '../components/list-controls'
import { CUSTOMERS_PATH } from '../paths'
import { customerRows } from './customer-rows.server'
import { countCustomers, findCustomers, readCustomerFilter, revenue } from './find-customers.server'
import { unmatchedSubscriptions } from './sale-lines.server'

const PAGE_SIZE = 50

/** So that staff can record a sale that began outside the site. */
async function accountWithoutOrganization(text = '') {
  const email = normalizeEmail(text)
  const user = email ? await confirmedUser(db(), email) : null
  return user && !user.organizationId ? { id: user.id, email: user.email } : null
}

export async function loadCustomers(request: Request) {
  const filter = readCustomerFilter(request)
  const past = searchParam(request, 'older')
  const ids = await findCustomers(filter, PAGE_SIZE + 1, past)
  const rows = await customerRows(ids.slice(0, PAGE_SIZE))
  return {
    filter,
    revenue: await revenue(),
    counts: {
      'past-due': await countCustomers('past-due', COUNT_LIMIT),
      'trial-ending': await countCustomers('trial-ending', COUNT_LIMIT),
      'invoice-requested': await countCustomers('invoice-requested', COUNT_LIMIT),
    },
    customers: rows.map(({ createdAt, cents, next, ...row }) => ({
      ...row,
      price: cents === null ? null : formatPrice(cents),
      next: next && `${next.event} ${formatShortDate(next.date)}`,
    })),
    unmatched: await unmatchedSubscriptions(),
    account: await accountWithoutOrganization(filter.q),
    newest: past ? withQuery(CUSTOMERS_PATH, filter) : null,
    older:
      ids.length > PAGE_SIZE
        ? withQuery(CUSTOMERS_PATH, { ...filter, older: rows.at(-1)?.id })
        : null,
  }
}

export type Customers = Awaited<ReturnType<typeof loadCustomers>>
