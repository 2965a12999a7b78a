import { useRouteLoaderData } from '@remix-run/react'
import { plural } from '~/platform/text'
import { TextLink } from '~/ui/elements/links'
import { PostButton } from '~/ui/form/post-button'
import { Warning } from '../components/panel'
import { outboxPath } from '../paths'
import { BillingWarnings } from './billing-warnings'
import type { Warnings } from './load-warnings.server'

/** The outbox has its own count of held mail, so it asks for none. */
export function StaffWarnings({ showsHeld = true }: { showsHeld?: boolean }) {
  const warnings = useRouteLoaderData<Warnings>('routes/admin')
  if (!warnings) return null
  const { mailProblems, emailsSetting, webhook, isAnyoneTold, heldByBudget } = warnings
  const isHolding = showsHeld && heldByBudget > 0
  const effect = isAnyoneTold ? '' : ', so nobody is told of new leads'
  return (
    <div className="mb-6 grid grid-cols-1 gap-4 empty:hidden print:hidden">
      <BillingWarnings {...warnings} />
      {mailProblems.map(({ email, reason }) => (
        <Warning key={email}>
          <p className="font-semibold">{`Mail to ${email} is not arriving${effect}.`}</p>
          <p className="mb-3">
            {`${reason} Mend the mailbox and reactivate the address in Postmark, or change ${emailsSetting}. Then send a test.`}
          </p>
          <PostButton action={outboxPath({ status: 'failed' })} name="test" value={email}>
            Allow Mail and Send a Test<span className="sr-only">{`: ${email}`}</span>
          </PostButton>
        </Warning>
      ))}
      {webhook && (
        <Warning>
          <p className="font-semibold">{`Notifications are not reaching the webhook${effect}.`}</p>
          <p>
            {`${webhook.reason} If this lasts, check NOTIFY_WEBHOOK_URL and its secret. `}
            <TextLink href={outboxPath({ status: 'waiting' })}>
              {`${plural(webhook.waiting, 'notification is', 'notifications are')} waiting in the outbox`}
            </TextLink>
            .
          </p>
        </Warning>
      )}
      {isHolding && (
        <Warning>
          {plural(heldByBudget, 'message is', 'messages are')} held, because an hourly budget ran
          out.{' '}
          <TextLink href={outboxPath({ status: 'held', reason: 'budget' })}>
            Review the held mail
          </TextLink>
          .
        </Warning>
      )}
      {warnings.feedRefusal && (
        <Warning>
          <p className="font-semibold">Newly disclosed vulnerabilities are not being checked.</p>
          <p>{warnings.feedRefusal}</p>
        </Warning>
      )}
    </div>
  )
}
