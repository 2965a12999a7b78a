import { formatPrice } from '~/content/catalog'
import { withQuery } from '~/platform/http/urls'
import { plural } from '~/platform/text'
import { PostButton } from '~/ui/form/post-button'
import { Figures } from '~/ui/sections/figures'
import { AdminPage } from '../components/admin-page'
import { Chips, ExportLink, LinkList, Pager, SearchBox } from '../components/list-controls'
import { Empty, Panel } from '../components/panel'
import { customerPath, CUSTOMERS_PATH } from '../paths'
import type { CustomerFilter } from './find-customers.server'
import type { Customers } from './load-customers.server'
import { SaleList, StateBadge } from './sale-list'
import { TRIAL_ENDING_DAYS, viewLabels, views, type View } from './views'

type Props = Omit<Customers, 'filter'> & { filter: Partial<CustomerFilter> }

function Cells(customer: Customers['customers'][number]) {
  const { name, owners, state, plan, price, isChargedTwice, next, people, sites, leads } = customer
  return (
    <>
      <span className="min-w-0">
        <span className="block font-semibold">{name}</span>{' '}
        <span className="block text-small text-muted">{owners}</span>
      </span>{' '}
      <span className="min-w-0 text-small">
        <span className="block font-medium">{plan}</span>{' '}
        {price && <span className="block text-muted tabular-nums">{price} a month</span>}
      </span>{' '}
      <span className="flex flex-wrap items-center gap-x-3 text-small lg:block">
        <StateBadge state={state} />{' '}
        {isChargedTwice && (
          <span className="block font-semibold text-danger">Two subscriptions run</span>
        )}{' '}
        <span className="block text-muted">{next}</span>
      </span>{' '}
      <span className="text-small text-muted tabular-nums lg:text-right">
        {plural(people, 'person', 'people')} · {plural(sites, 'site')} · {plural(leads, 'lead')}
      </span>
    </>
  )
}

function whyEmpty({ q, view }: Props['filter']) {
  if (q)
    return 'No organization matches. Type part of its name, a word of one of its leads, or a member’s whole email.'
  if (view === 'trial-ending') return `No trial ends within ${TRIAL_ENDING_DAYS} days.`
  return view
    ? 'Nothing is here.'
    : 'No customers yet. An organization is made when an account buys, invites or gets a report.'
}

export function CustomersPage(props: Props) {
  const { filter, revenue, counts, customers, unmatched, account, newest, older } = props
  const shown: Partial<Record<View, number>> = filter.q ? {} : counts
  return (
    <AdminPage
      section="Customers"
      action={<ExportLink href={withQuery('/admin/customers.csv', filter)} />}
    >
      <div className="py-3">
        <Figures
          figures={[
            {
              value: formatPrice(revenue.monthlyCents),
              label: 'Monthly recurring revenue, before tax',
            },
            { value: revenue.paying.toLocaleString('en-US'), label: 'Paying subscriptions' },
            { value: formatPrice(revenue.trialCents), label: 'A month more if all trials convert' },
            { value: revenue.trials.toLocaleString('en-US'), label: 'Trials running' },
          ]}
        />
      </div>
      {unmatched.length > 0 && (
        <Panel title="Subscriptions with no customer">
          <p className="mb-3 text-small text-muted">
            Polar runs these, and no account here shows them. A canceled one is usually a deleted
            account’s, and goes when it ends. For any other, find its buyer in Polar, then assign it
            from that customer’s page or end it in Polar.
          </p>
          <SaleList lines={unmatched} />
        </Panel>
      )}
      <form method="get" action={CUSTOMERS_PATH} role="search">
        {filter.view && <input type="hidden" name="view" value={filter.view} />}
        <SearchBox label="Organization, person, email or website" q={filter.q} />
      </form>
      <Chips
        label="State"
        noun="customers"
        chips={[undefined, ...views].map((view) => ({
          label: view ? viewLabels[view] : 'All',
          href: withQuery(CUSTOMERS_PATH, { ...filter, view }),
          isCurrent: view === filter.view,
          count: view && shown[view],
        }))}
      />
      {account && (
        <Panel title="An account with no organization">
          <p className="mb-3 wrap-anywhere text-muted">
            {account.email} needs one before you can record or assign a subscription.
          </p>
          <PostButton action={`${CUSTOMERS_PATH}/add`} name="user" value={account.id}>
            Make Them a Customer
          </PostButton>
        </Panel>
      )}
      {customers.length > 0 ? (
        <LinkList
          title="Organizations, newest first"
          items={customers}
          hrefOf={({ id }) => customerPath(id)}
          columns="grid-cols-1 gap-y-1 sm:grid-cols-2 lg:grid-cols-[5fr_4fr_11rem_12rem]"
          Cells={Cells}
        />
      ) : (
        !account && <Empty>{whyEmpty(filter)}</Empty>
      )}
      <Pager
        back={{ label: 'Newest customers', href: newest }}
        on={{ label: 'Older customers', href: older }}
      />
    </AdminPage>
  )
}
