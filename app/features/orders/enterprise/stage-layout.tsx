import { ArrowRight } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { ENTERPRISE_TRIAL_DAYS } from '~/content/catalog'
import { PrimaryLink } from '~/ui/elements/links'
import { DialogPage } from '~/ui/layout/dialog-page'
import { Hero } from '~/ui/sections/hero'
import { CONTACT_PATH, LANDING_PATH } from './stages'

export const GetStarted = () => (
  <PrimaryLink href={CONTACT_PATH}>
    Get Started<span className="sr-only"> with the enterprise trial</span>
    <ArrowRight />
  </PrimaryLink>
)

type HeroProps = { isBehindDialog?: boolean; art?: ReactNode }

export function EnterpriseHero({ isBehindDialog, art }: HeroProps) {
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
