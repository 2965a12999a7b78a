import { STAFF_SITES_PATH } from '~/features/care/paths'
import { withQuery } from '~/platform/http/urls'
import { AdminPage } from '../components/admin-page'
import { Chips } from '../components/chips'
import { Pager } from '../components/pager'
import { Empty } from '../components/panel'
import { SearchBox } from '../components/search-box'
import { InstallList } from './install-list'
import type { Sites } from './load-sites.server'
import { SiteList } from './site-list'
import { viewLabels, views, type View } from './views'

const emptyViews: Record<View, string> = {
  urgent: 'No site under care has an urgent finding that is not expected.',
  silent: 'No site has gone silent.',
  unconnected: 'No site under care is waiting for its plugin.',
  uncovered: 'No site is without care.',
}

function whyEmpty({ q, view, isPastEnd }: Sites) {
  if (isPastEnd) return 'The list ends before this page.'
  if (q) return 'No connected site has a plugin or theme with that in its slug or name.'
  return view ? emptyViews[view] : 'No sites yet. One appears when a customer adds or scans it.'
}

function Results(props: Sites) {
  const { found, sites } = props
  if (found && found.installs.length > 0) return <InstallList {...found} />
  return sites.length > 0 ? <SiteList sites={sites} /> : <Empty>{whyEmpty(props)}</Empty>
}

export function SitesPage(props: Sites) {
  const { q, view, isPastEnd, previous, next } = props
  return (
    <AdminPage section="Sites">
      <form method="get" action={STAFF_SITES_PATH} role="search">
        <SearchBox label="Who runs this plugin or theme? (slug or name)" q={q ?? undefined} />
      </form>
      {q ? (
        <p className="-mt-2 flex flex-wrap items-center justify-between gap-x-6 text-small text-muted">
          Only connected sites are searched, as of their latest scans.{' '}
          <a href={STAFF_SITES_PATH} className="link-action">
            Clear search
          </a>
        </p>
      ) : (
        <Chips
          label="State"
          noun="sites"
          chips={[null, ...views].map((one) => ({
            label: one ? viewLabels[one] : 'All',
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
