import { ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { twoStepPath } from '~/features/accounts/paths'
import { SITES_PATH } from '~/features/care/paths'
import { PrimaryLink } from '~/ui/elements/links'
import { PostForm } from '~/ui/form/post-form'
import type { Overview } from './overview.server'

function Group({ title, links }: { title: string; links: [href: string, label: ReactNode][] }) {
  return (
    <div>
      <h2 className="text-subheading">{title}</h2>
      <ul className="mt-2 divide-y divide-line">
        {links.map(([href, label]) => (
          <li key={href}>
            <a
              href={href}
              className="flex min-h-12 items-center gap-3 py-2 underline-offset-4 hover:underline"
            >
              {label}
              <ChevronRight className="ml-auto text-muted" />
            </a>
          </li>
        ))}
      </ul>
    </div>
  )
}

export function SettingsMenu({ isStaff, hasTwoStep }: Overview) {
  const twoStep = (
    <>
      Two-step verification{' '}
      <span className={`badge ${hasTwoStep ? 'text-success' : 'text-warning'}`}>
        {hasTwoStep ? 'On' : 'Off'}
      </span>
    </>
  )
  return (
    <div className="card grid gap-6 bg-transparent">
      {isStaff && <PrimaryLink href="/admin">Open the Back Office</PrimaryLink>}
      <Group
        title="Organization"
        links={[
          [SITES_PATH, 'Your sites'],
          ['/account/summaries', 'Monthly summaries'],
          ['/account/team', 'Your team'],
        ]}
      />
      <Group
        title="Sign-in and security"
        links={[
          ['/account/email', 'Change email'],
          ['/account/password', 'Change password'],
          [twoStepPath(), twoStep],
          ['/account/sessions', 'Where you are signed in'],
        ]}
      />
      <Group
        title="Your data"
        links={[
          ['/account/download', 'Download your data (JSON)'],
          ['/account/delete', 'Delete your account'],
        ]}
      />
      <PostForm action="/auth/sign-out" className="grid">
        <button type="submit" className="btn btn-secondary">
          Sign Out
        </button>
      </PostForm>
    </div>
  )
}
