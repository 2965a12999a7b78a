import { plural } from '~/platform/text'
import { ActionLink } from '~/ui/elements/links'
import { PostButton } from '~/ui/form/post-button'
import { Fold, Warning } from '../components/panel'
import { customerPath, CUSTOMERS_PATH } from '../paths'
import type { Warnings } from './load-warnings.server'

type Task = Warnings['refunds']['oldest'][number]

function RefundTask({ checkoutId, organizationId, title, text, canSettle }: Task) {
  const which = <span className="sr-only">: {title}</span>
  return (
    <li>
      <p className="font-medium">{title}</p>
      <p className="text-small text-muted">{text}</p>
      {organizationId && (
        <ActionLink href={customerPath(organizationId)} className="text-small">
          Open the customer{which}
        </ActionLink>
      )}
      {canSettle && (
        <Fold
          summary={<>The money went back another way{which}</>}
          effect="Use this after a dispute or a bank transfer. The buyer’s account then says that they were refunded."
        >
          <PostButton action={`${CUSTOMERS_PATH}/settle`} name="checkout" value={checkoutId}>
            Mark as Settled{which}
          </PostButton>
        </Fold>
      )}
    </li>
  )
}

export function BillingWarnings({ refunds, polar }: Warnings) {
  const faults = [polar.failure, polar.sunset].filter(Boolean)
  return (
    <>
      {refunds.count > 0 && (
        <Warning>
          <p className="font-semibold">
            {`Revoke and refund ${plural(refunds.count, 'subscription')} in Polar.`}
          </p>
          <p className="mb-3">
            The buyer has been promised this. A task goes when Polar shows that it is done.
          </p>
          <ul className="rows">
            {refunds.oldest.map((task) => (
              <RefundTask key={task.checkoutId} {...task} />
            ))}
          </ul>
        </Warning>
      )}
      {faults.map((fault) => (
        <Warning key={fault}>{`${fault}.`}</Warning>
      ))}
    </>
  )
}
