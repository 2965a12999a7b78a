import type { ReactNode } from 'react'
import { Email } from '~/features/accounts/card-form'
import { FormPage } from '~/ui/layout/form-page'
import type { Overview } from './overview.server'
import { Requests } from './request-list'
import { SettingsMenu } from './settings-menu'
import { Sites } from './sites-section'

/** The children are other features' panels, shown above the sites. */
export function AccountPage({ overview, children }: { overview: Overview; children?: ReactNode }) {
  const { organization } = overview
  return (
    <FormPage
      trail={['Account']}
      title="Your account"
      lede={
        <>
          Signed in as <Email>{overview.email}</Email>
          {organization && (
            <span className="wrap-anywhere">
              , {organization.role === 'owner' ? 'an owner' : 'a member'} of {organization.name}
            </span>
          )}
        </>
      }
      aside={<SettingsMenu {...overview} />}
    >
      {children}
      <Sites {...overview} />
      <Requests {...overview} />
    </FormPage>
  )
}
