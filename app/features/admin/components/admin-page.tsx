import type { ReactNode } from 'react'
import { FormNotices } from '~/ui/form/form-notices'
import type { SiteForm } from '~/ui/form/use-site-form'
import { Breadcrumbs } from '~/ui/layout/breadcrumbs'
import { Main } from '~/ui/layout/page'
import { StaffWarnings } from '../warnings/staff-warnings'

const sections = {
  Inbox: '/admin',
  Customers: '/admin/customers',
  Sites: '/admin/sites',
  Funnel: '/admin/funnel',
  Outbox: '/admin/outbox',
  Privacy: '/admin/personal-data',
  Setup: '/admin/setup',
}

type Props = {
  section: keyof typeof sections
  /** Set on a page below the section's own. */
  title?: string
  lede?: ReactNode
  /** Shown beside the heading. */
  action?: ReactNode
  form?: SiteForm
  children: ReactNode
}

export function AdminPage({ section, title, lede, action, form, children }: Props) {
  const above = title && section !== 'Inbox' ? [{ label: section, href: sections[section] }] : []
  return (
    <Main>
      <div className="wrap pt-1 pb-16">
        <div className="mb-6 flex flex-wrap justify-between gap-x-8 border-b border-line">
          <Breadcrumbs
            trail={[{ label: 'Back office', href: '/admin' }, ...above, title ?? section]}
          />
          <nav aria-label="Back office" className="max-sm:w-full print:hidden">
            <ul className="flex flex-wrap gap-x-3 sm:gap-x-2">
              {Object.entries(sections).map(([label, href]) => (
                <li key={href}>
                  <a
                    href={href}
                    aria-current={label === section ? (title ? 'true' : 'page') : undefined}
                    className="-mb-px flex min-h-11 min-w-11 items-center justify-center border-b-2 border-transparent px-1 text-small font-semibold text-muted hover:text-ink aria-[current]:border-accent aria-[current]:text-ink sm:px-3"
                  >
                    {label}
                  </a>
                </li>
              ))}
            </ul>
          </nav>
        </div>
        <FormNotices forms={form} />
        <StaffWarnings showsHeld={section !== 'Outbox'} />
        <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
          <h1 className="min-w-0 text-heading wrap-anywhere">{title ?? section}</h1>
          {action}
        </div>
        {lede && <p className="mt-1 max-w-3xl text-muted">{lede}</p>}
        <div className="mt-5 grid grid-cols-1 gap-4">{children}</div>
      </div>
    </Main>
  )
}
