import { CircleAlert, CircleCheck, CircleDashed } from 'lucide-react'
import type { ReactNode } from 'react'
import type { SetupCheck } from '~/platform/settings/setup-checks.server'
import { FactList } from '~/ui/elements/lists'
import { AdminPage } from '../components/admin-page'
import { Panel } from '../components/panel'
import type { Setup } from './load-setup.server'

function Checks({ title, icon, checks }: { title: string; icon: ReactNode; checks: SetupCheck[] }) {
  if (checks.length === 0) return null
  return (
    <Panel title={title}>
      <ul className="rows">
        {checks.map(({ title, effect, missing, settings }) => (
          <li key={title} className="flex gap-3">
            <span className="mt-0.5">{icon}</span>
            <div className="min-w-0 text-small text-muted">
              <p className="text-body font-medium text-ink">{title}</p>
              {missing.length > 0 && <p>{effect}</p>}
              <p className="mt-0.5 font-mono wrap-anywhere">
                {(missing.length > 0 ? missing : settings).join(', ')}
              </p>
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  )
}

export function SetupPage({ checks, webhooks }: Setup) {
  const open = checks.filter(({ missing }) => missing.length > 0)
  return (
    <AdminPage
      section="Setup"
      lede="A name in capitals is an environment variable, read when the site starts. The owner folder is read when the site is built. This page sees whether each has a value; the doctor command tests that a setting works."
    >
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <div className="grid grid-cols-1 gap-4 empty:hidden">
          <Checks
            title="Needed before launch"
            icon={<CircleAlert className="text-danger" />}
            checks={open.filter(({ level }) => level === 'required')}
          />
          <Checks
            title="Optional, and not set"
            icon={<CircleDashed className="text-muted" />}
            checks={open.filter(({ level }) => level === 'optional')}
          />
        </div>
        <div className="grid grid-cols-1 gap-4">
          <Checks
            title="Configured"
            icon={<CircleCheck className="text-success" />}
            checks={checks.filter((check) => !open.includes(check))}
          />
          <Panel title="Webhook addresses">
            <FactList facts={Object.entries(webhooks)} />
          </Panel>
        </div>
      </div>
    </AdminPage>
  )
}
