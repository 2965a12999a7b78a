import { FoldedList } from '~/features/audit/report/page/fold'
import { GradeDial } from '~/features/audit/report/page/grade-dial'
import { InstallSteps, PluginDownload } from '~/features/care/plugin/plugin-download'
import { ActionLink } from '~/ui/elements/links'
import { PostButton } from '~/ui/form/post-button'
import { PostForm } from '~/ui/form/post-form'
import { FixedFindings, OpenFindings } from '../findings/finding-lists'
import { SiteFacts, StandingMark } from '../site-badges'
import { HistoryChart } from './history-chart'
import type { SiteView } from './load-site.server'
import { ManagePanel } from './manage-panel'

function ReportsPanel({ reports: { rows, older, hasNewer }, path }: SiteView) {
  if (rows.length === 0) return null
  const items = rows.map(({ href, number, made, grade }) => (
    <li key={href} className="border-t border-line">
      <a href={href} className="group flex items-center justify-between gap-3 py-2.5">
        <span>
          <span className="block font-semibold text-accent underline-offset-4 group-hover:underline">
            Report {number}
          </span>{' '}
          <span className="block text-small text-muted">{made}</span>
        </span>{' '}
        <span className="badge shrink-0">{grade === 'none' ? 'No grade' : `Grade ${grade}`}</span>
      </a>
    </li>
  ))
  return (
    <section id="reports" className="card sm:p-6">
      <h2 className="text-subheading">Reports</h2>
      <p className="mt-2 mb-3 text-small text-muted">
        A scheduled scan that changes nothing makes no new report.
      </p>
      <FoldedList items={items} shown={hasNewer ? items.length : 5} noun="reports" />
      {(hasNewer || older > 0) && (
        <p className="flex flex-wrap justify-between gap-x-6 text-small">
          {hasNewer && <ActionLink href={`${path}#reports`}>Latest reports</ActionLink>}
          {older > 0 && (
            <ActionLink href={`${path}?reports=${older}#reports`}>Older reports</ActionLink>
          )}
        </p>
      )}
    </section>
  )
}

function Move({ name, move }: SiteView) {
  if (!move) return null
  return (
    <section id="move" className="card border-warning/50 wrap-anywhere">
      <h2 className="text-heading">Has this site moved?</h2>
      <p className="mt-2 max-w-3xl text-muted">
        A plugin with the connection or pairing code of {name} has called from{' '}
        <strong className="text-ink">{move.name}</strong>. If the site has moved there, confirm it,
        and it keeps its history. If that is a staging copy, or you do not know the address, refuse.
      </p>
      <PostForm className="mt-5 flex flex-wrap gap-3">
        <input type="hidden" name="movingTo" value={move.url} />
        <button type="submit" name="change" value="confirm-move" className="btn btn-primary">
          Confirm the Move
        </button>
        <button type="submit" name="change" value="refuse-move" className="btn btn-secondary">
          Refuse the Move
        </button>
      </PostForm>
    </section>
  )
}

function Status(site: SiteView) {
  const { standing, may, isStaff } = site
  const link = !isStaff && !may.putOnPlan && standing.link
  return (
    <section
      id="status"
      className="card lifted flex flex-wrap items-center justify-center gap-x-10 gap-y-4"
    >
      <h2 className="sr-only">Status</h2>
      {site.lastScan && <GradeDial score={site.score} isSmall />}
      <div className="min-w-0 grow basis-80">
        <p>
          <StandingMark {...standing} />
        </p>
        <p className="mt-1 max-w-3xl">{standing.advice}</p>
        {link && <ActionLink href={link.href}>{link.label}</ActionLink>}
        {may.putOnPlan && (
          <div className="mt-3">
            <PostButton action={site.path} name="change" value="put-on-plan">
              Put on the Plan
            </PostButton>
          </div>
        )}
        <SiteFacts site={site} className="lg:grid-cols-4" />
      </div>
    </section>
  )
}

const Help = ({ id }: SiteView) => (
  <section id="help" className="card bg-transparent sm:p-6">
    <h2 className="text-subheading">Need help?</h2>
    <p className="mt-2 text-small text-muted">Ask about a finding, a fix or the plugin.</p>
    <ActionLink href={`/contact?site=${id}`} className="-mb-2">
      Contact us about this site
    </ActionLink>
  </section>
)

/** The body of a site's page, for its team and for staff. */
export function SiteDetails({ site }: { site: SiteView }) {
  const { plugin, history, findings } = site
  return (
    <>
      <Move {...site} />
      <Status {...site} />
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[7fr_4fr]">
        <div className="grid min-w-0 grid-cols-1 gap-6">
          {plugin && (
            <section id="plugin" className="card grid grid-cols-1 gap-6">
              <h2 className="text-heading">Connect this site</h2>
              <PluginDownload offer={plugin.offer} label="Download Plugin" isForSite />
              <InstallSteps staysConnected />
            </section>
          )}
          {history && <OpenFindings open={findings.open} site={site} />}
          {history && <HistoryChart history={history} />}
          {!history && !plugin && (
            <section className="card">
              <h2 className="text-heading">No scan yet</h2>
              <p className="mt-2 text-muted">
                Its history, findings and reports appear here after the first one.
              </p>
            </section>
          )}
          <FixedFindings fixed={findings.fixed} />
        </div>
        <div className="grid min-w-0 grid-cols-1 gap-6">
          {!site.isStaff && <Help {...site} />}
          <ReportsPanel {...site} />
          <ManagePanel {...site} />
        </div>
      </div>
    </>
  )
}
