import { PrimaryLink, SecondaryLink } from '~/ui/elements/links'

export const PENDING_TITLE = 'Your Payment Is Pending'

export function PendingPayment({ checkAgainAt }: { checkAgainAt: string }) {
  return (
    <>
      <p className="text-muted">
        Polar has not confirmed your checkout to us yet. There is no need to pay again. You can
        check now, or leave this page: we will email you as soon as it succeeds. If the card is
        declined, nothing is charged and your account offers the order again.
      </p>
      <div className="flex flex-col gap-3 sm:flex-row">
        <PrimaryLink href={checkAgainAt}>
          Check Again<span className="sr-only"> for the payment</span>
        </PrimaryLink>
        <SecondaryLink href="/account">Go to Your Account</SecondaryLink>
      </div>
    </>
  )
}
