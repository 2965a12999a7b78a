import { CalendarDays } from 'lucide-react'
import { PendingPayment } from '~/features/billing/checkout/pending-payment'
import { PluginDownload, type PluginOffer } from '~/features/care/plugin/plugin-download'
import { SecondaryLink, TextLink } from '~/ui/elements/links'
import { useCloseLink } from '~/ui/layout/close-dialog'
import { StageDialog } from './stage-layout'
import { LANDING_PATH, titles } from './stages'

export const PendingStage = ({ checkAgainAt }: { checkAgainAt: string }) => (
  <StageDialog title={titles.pending}>
    <PendingPayment checkAgainAt={checkAgainAt} />
  </StageDialog>
)

type Props = { firstCharge: string | null; plugin: PluginOffer | null }

export function SuccessStage({ firstCharge, plugin }: Props) {
  const closeLink = useCloseLink(LANDING_PATH)
  return (
    <StageDialog
      title={titles.success}
      subtitle={
        firstCharge
          ? `Your trial has started. The first charge is on ${firstCharge}.`
          : 'Your subscription has started.'
      }
    >
      <p className="text-muted">
        Daily scans start when you install the read-only plugin and agree to stay connected. Follow
        them under <TextLink href="/account/sites">your sites</TextLink>. We will contact you within
        24-48 hours. Invoices and cancellation are in{' '}
        <TextLink href="/account">your account</TextLink>.
      </p>
      <PluginDownload offer={plugin} label="Download and Install Plugin" />
      <div className="grid grid-cols-1 gap-3 sm:grid-cols-[1fr_auto]">
        <SecondaryLink href="/book">
          <CalendarDays />
          Schedule Onboarding Call
        </SecondaryLink>
        <a {...closeLink} className="btn btn-secondary">
          Close<span className="sr-only"> and return to the site</span>
        </a>
      </div>
    </StageDialog>
  )
}
