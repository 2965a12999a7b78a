import { kinds } from '~/features/leads/kinds'
import { withQuery } from '~/platform/http/urls'
import { formatDate, formatShortDay } from '~/platform/time'
import { Figures } from '~/ui/sections/figures'
import { AdminPage } from '../components/admin-page'
import { Chips } from '../components/chips'
import { Pager } from '../components/pager'
import { Panel } from '../components/panel'
import { kindLabel } from '../labels'
import { count, share } from './format'
import { FunnelChart } from './funnel-chart'
import { FunnelTable } from './funnel-table'
import type { Funnel } from './load-funnel.server'

type Optional = 'source' | 'until'

export function FunnelPage(funnel: Omit<Funnel, Optional> & Partial<Pick<Funnel, Optional>>) {
  const { source, until, total, weeks } = funnel
  const period = (day: string | null) => day && withQuery('/admin/funnel', { source, until: day })
  return (
    <AdminPage
      section="Funnel"
      lede={`Leads received from ${formatDate(funnel.first)} to ${formatDate(funnel.last)}, and what has become of them. Spam and customers’ messages are left out.`}
    >
      <Chips
        label="Source"
        noun="leads"
        chips={[undefined, ...kinds].map((kind) => ({
          label: kind ? kindLabel(kind) : 'All',
          href: withQuery('/admin/funnel', { source: kind, until }),
          isCurrent: kind === source,
        }))}
      />
      <div className="py-3">
        <Figures
          figures={[
            { value: count(total.received), label: 'Received' },
            { value: count(total.answered), label: 'Answered: no longer New' },
            { value: count(total.won), label: 'Won: marked so, or paid' },
            { value: share(total.won, total.received), label: 'Win rate' },
          ]}
        />
      </div>
      <Panel title={`${source ? kindLabel(source) : 'All sources'}, week by week`}>
        <FunnelChart weeks={weeks} />
      </Panel>
      <Pager
        back={{ label: 'Earlier weeks', href: period(funnel.earlier) }}
        on={{ label: 'Later weeks', href: period(funnel.later) }}
      />
      <FunnelTable caption="By campaign" heading="Came from" rows={funnel.campaigns} />
      <FunnelTable
        caption="By week"
        heading="Week of"
        rows={weeks.map((week) => ({ ...week, label: formatShortDay(week.monday) })).reverse()}
      />
      <FunnelTable
        caption="By source"
        heading="Source"
        rows={funnel.sources.map((row) => ({ ...row, label: kindLabel(row.kind) }))}
      />
    </AdminPage>
  )
}
