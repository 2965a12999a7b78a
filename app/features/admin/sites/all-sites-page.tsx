import { STAFF_SITES_PATH, staffSitePath } from '~/features/care/paths'
import { SiteList } from '~/features/portal/site-list'
import { withQuery } from '~/platform/http/urls'
import { plural, sentenceCase } from '~/platform/text'
import { ActionLink } from '~/ui/elements/links'
import { AdminPage } from '../components/admin-page'
import { Chips, LinkList, Pager, SearchBox } from '../components/list-controls'
import { Empty, Panel } from '../components/panel'
import type { Installs } from './find-installs.server'
import type { Sites } from './load-all-sites.server'
import { siteViews, views } from './views'

function Cells(install: Installs['installs'][number]) {
  const { site, customer, type, slug, name, version, active, age } = install
  return (
    <>
      <span className="min-w-0">
        <span className="block font-semibold">{site}</span>{' '}
        <span className="block text-small text-muted">{customer}</span>
      </span>{' '}
      <span className="min-w-0 text-small">
        <span className="block font-medium">{name}</span>{' '}
        <span className="block text-muted">
          {sentenceCase(type)} · {slug}
        </span>
      </span>{' '}
      <span className="min-w-0 text-small tabular-nums">
        <span className="block font-medium">{version ? `Version ${version}` : 'No version'}</span>{' '}
        <span className="block text-muted">Seen {age}</span>
      </span>{' '}
      <span className="lg:text-right">
        <span
          className={`badge whitespace-nowrap ${active ? 'bg-tint text-success' : 'border-dashed text-muted'}`}
        >
          {active ? 'Active' : 'Inactive'}
        </span>
      </span>
    </>
  )
}

const InstallList = ({ totals, installs }: Installs) => (
  <LinkList
    title={`${plural(totals.installs, 'match', 'matches')} on ${plural(totals.sites, 'site')}, ${totals.active.toLocaleString('en-US')} active`}
    isTitleShown
    items={installs}
    hrefOf={({ siteId }) => staffSitePath(siteId)}
    columns="grid-cols-1 gap-y-1.5 sm:grid-cols-2 lg:grid-cols-[1fr_1fr_11rem_5.5rem]"
    Cells={Cells}
  />
)

function whyEmpty({ q, view, isPastEnd }: Sites) {
  if (isPastEnd) return 'The list ends before this page.'
  if (q) return 'No connected site has a plugin or theme with that in its slug or name.'
  return view
    ? siteViews[view].whenEmpty
    : 'No sites yet. One appears when a customer adds or scans it.'
}

function Results(props: Sites) {
  const { found, sites } = props
  if (found && found.installs.length > 0) return <InstallList {...found} />
  if (sites.length === 0) return <Empty>{whyEmpty(props)}</Empty>
  return (
    <Panel title="Sites, most urgent first">
      <SiteList sites={sites} showsCustomer />
    </Panel>
  )
}

export function AllSitesPage(props: Sites) {
  const { q, view, isPastEnd, previous, next } = props
  return (
    <AdminPage section="Sites">
      <form method="get" action={STAFF_SITES_PATH} role="search">
        <SearchBox label="Who runs this plugin or theme? (slug or name)" q={q ?? undefined} />
      </form>
      {q ? (
        <p className="-mt-2 flex flex-wrap items-center justify-between gap-x-6 text-small text-muted">
          Only connected sites are searched, as of their latest scans.{' '}
          <ActionLink href={STAFF_SITES_PATH}>Clear search</ActionLink>
        </p>
      ) : (
        <Chips
          label="State"
          noun="sites"
          chips={[null, ...views].map((one) => ({
            label: one ? siteViews[one].label : 'All',
            href: withQuery(STAFF_SITES_PATH, { view: one ?? undefined }),
            isCurrent: one === view,
          }))}
        />
      )}
      <Results {...props} />
      <Pager
        back={{ label: isPastEnd ? 'First page' : 'Previous page', href: previous }}
        on={{ label: 'Next page', href: next }}
      />
    </AdminPage>
  )
}
