import { ArrowRight } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { ENTERPRISE_TRIAL_DAYS } from '~/content/catalog'
import { DialogPage } from '~/ui/layout/dialog-page'
import { opensDialog } from '~/ui/layout/opens-dialog'
import { Hero } from '~/ui/sections/hero'
import { CONTACT_PATH, LANDING_PATH } from './stages'

export const GetStarted = () => (
  <a href={CONTACT_PATH} className="btn btn-primary" {...opensDialog}>
    Get Started<span className="sr-only"> with the enterprise trial</span>
    <ArrowRight />
  </a>
)

export function EnterpriseHero({
  isBehindDialog,
  art,
}: {
  isBehindDialog?: boolean
  art?: ReactNode
}) {
  return (
    <Hero
      isBehindDialog={isBehindDialog}
      trail={['Enterprise']}
      title={`Enterprise WordPress care, risk-free for ${ENTERPRISE_TRIAL_DAYS} days`}
      lede="Hand over the security, updates and speed of the site that your organization depends on. Judge us on a full month of work before you pay for any of it."
      actions={<GetStarted />}
      art={art}
    />
  )
}

type Props = Omit<ComponentProps<typeof DialogPage>, 'closeTo' | 'behind'>

export const StageDialog = (props: Props) => (
  <DialogPage {...props} closeTo={LANDING_PATH} behind={<EnterpriseHero isBehindDialog />} />
)
