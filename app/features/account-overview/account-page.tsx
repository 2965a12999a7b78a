import type { ReactNode } from 'react'
import { Email } from '~/features/accounts/card-form'
import { FormPage } from '~/ui/layout/form-page'
import type { Overview } from './overview.server'
import { Requests } from './requests'
import { SettingsMenu } from './settings-menu'

/** The children are other features' panels, shown above the requests. */
export function AccountPage({ overview, children }: { overview: Overview; children?: ReactNode }) {
  return (
    <FormPage
      trail={['Account']}
      title="Your account"
      lede={
        <>
          Signed in as <Email>{overview.email}</Email>
        </>
      }
      aside={<SettingsMenu {...overview} />}
    >
      {children}
      <Requests {...overview} />
    </FormPage>
  )
}
