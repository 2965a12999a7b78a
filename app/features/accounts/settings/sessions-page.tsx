import { MonitorSmartphone } from 'lucide-react'
import { SubmitButton } from '~/ui/form/form'
import { PostForm } from '~/ui/form/post-form'
import { FormPage } from '~/ui/layout/form-page'
import { ACCOUNT_CRUMB } from '../paths'
import type { SessionRow } from '../session-store.server'

export function SessionsPage({ sessions }: { sessions: SessionRow[] }) {
  return (
    <FormPage
      trail={[ACCOUNT_CRUMB, 'Sessions']}
      title="Where you are signed in"
      lede="If you do not recognize one of these, sign the others out and change your password."
      width="medium"
    >
      <ul className="card lifted divide-y divide-line py-1 sm:py-3">
        {sessions.map(({ id, device, signedIn, lastSeen, isCurrent }) => (
          <li key={id} className="flex gap-4 py-5">
            <span className="icon-tile">
              <MonitorSmartphone />
            </span>
            <div className="min-w-0">
              <p className="flex flex-wrap items-center gap-x-3 font-semibold">
                {device} {isCurrent && <span className="badge text-accent">This device</span>}
              </p>
              <p className="text-small text-muted">Signed in {signedIn}</p>
              {!isCurrent && <p className="text-small text-muted">Last active {lastSeen}</p>}
            </div>
          </li>
        ))}
      </ul>
      {sessions.length > 1 && (
        <PostForm>
          <SubmitButton>Sign Out the Others</SubmitButton>
        </PostForm>
      )}
    </FormPage>
  )
}
