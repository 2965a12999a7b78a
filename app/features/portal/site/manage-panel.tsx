import { ChevronDown } from 'lucide-react'
import type { ReactNode } from 'react'
import { PostButton } from '~/ui/form/post-button'
import { PostForm } from '~/ui/form/post-form'
import type { SiteView } from './load-site.server'

type Props = { summary: string; change: string; label: string; children: ReactNode }

/** The button is behind its consequences, so nobody presses it by accident. */
function Confirmed({ summary, change, label, children }: Props) {
  return (
    <details className="group border-t border-line">
      <summary className="flex min-h-12 cursor-pointer list-none items-center justify-between gap-3 py-2 underline-offset-4 hover:underline">
        {summary}
        <ChevronDown className="text-muted group-open:rotate-180" />
      </summary>
      <PostForm className="grid grid-cols-1 gap-3 pb-5 text-small text-muted">
        {children}
        <button type="submit" name="change" value={change} className="btn btn-danger btn-small">
          {label}
        </button>
      </PostForm>
    </details>
  )
}

export function ManagePanel({ may, path, isStaff }: SiteView) {
  return (
    <section id="manage" className="card bg-transparent sm:p-6">
      <h2 className="text-subheading">Manage this site</h2>
      <p className="mt-2 mb-3 text-small text-muted">
        A plugin link leads to the current plugin and a new pairing code. You can pass it on to
        whoever runs the site.
      </p>
      <PostButton action={path} name="change" value="plugin-link">
        {isStaff ? 'Issue a Plugin Link' : 'Get a Plugin Link'}
      </PostButton>
      <div className="mt-5 -mb-3 empty:hidden">
        {may.disconnect && (
          <Confirmed summary="Disconnect the plugin" change="disconnect" label="Disconnect Site">
            <p>
              Scans and alerts stop, and we delete the list of its software. It keeps its history
              and stays on the plan. Connecting again takes a new pairing code.
            </p>
          </Confirmed>
        )}
        {may.remove && (
          <Confirmed summary="Remove from the plan" change="remove" label="Remove Site">
            <p>
              This makes room for another site and disconnects this one, and we delete the list of
              its software. Its reports and history stay.
            </p>
          </Confirmed>
        )}
        {may.delete && (
          <Confirmed summary="Delete with its history" change="delete" label="Delete Site">
            <p>
              This disconnects the site, and deletes its reports, scans and findings for the whole
              team. Monthly summaries that name it stay.
            </p>
            <label className="choice text-ink">
              <input type="checkbox" name="understood" aria-required />
              <span className="min-w-0">I understand that its history cannot be restored</span>
            </label>
          </Confirmed>
        )}
      </div>
      {!isStaff && !may.delete && (
        <p className="mt-5 text-small text-muted">Only an owner can remove or delete a site.</p>
      )}
    </section>
  )
}
