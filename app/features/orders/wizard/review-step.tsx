import { formatPrice, plans } from '~/content/catalog'
import { ActionLink, TextLink } from '~/ui/elements/links'
import { FactList } from '~/ui/elements/lists'
import { Form } from '~/ui/form/form'
import { CheckboxField } from '~/ui/form/inputs'
import { useSiteForm } from '~/ui/form/use-site-form'
import { DetailsSummary } from './details-step'
import type { Order } from './draft.server'
import { confirmForm } from './forms'
import { PlanAside } from './plan-facts'
import { StepButtons, StepPage } from './step-page'
import { stepPath } from './steps'

function PartHeading({ title, changeAt }: { title: string; changeAt: string }) {
  return (
    <div className="mt-4 flex items-center justify-between gap-4 border-b border-line">
      <h3 className="text-subheading">{title}</h3>
      <ActionLink href={changeAt}>
        Change<span className="sr-only"> {title.toLowerCase()}</span>
      </ActionLink>
    </div>
  )
}

function OrderSummary({ order }: { order: Order }) {
  return (
    <section className="card">
      <h2 className="text-heading">Order Summary</h2>
      <PartHeading title="Your plan" changeAt={`${stepPath(1)}&from=review`} />
      <FactList facts={[['Plan', plans[order.plan].title]]} />
      <PartHeading title="Your details" changeAt={stepPath(2)} />
      <DetailsSummary details={order} />
      <p className="mt-3 flex flex-wrap items-baseline justify-between gap-x-4 border-t border-edge pt-5 font-semibold">
        Total monthly charge <span className="text-heading">{formatPrice(order.amountCents)}</span>
      </p>
    </section>
  )
}

const terms = (
  <>
    {'I accept the '}
    <TextLink href="/terms">terms and conditions</TextLink>
  </>
)

type Props = { order: Order; reviewed: string; isChange: boolean }

export function ReviewStep({ order, reviewed, isChange }: Props) {
  const form = useSiteForm(confirmForm)
  return (
    <StepPage
      step={3}
      form={form}
      lede={
        isChange
          ? 'You already have a subscription, so confirming asks us to change your plan. It takes no payment, and we agree the change with you first.'
          : 'Check your order. Confirming takes no payment: you pay afterward, by card, from your account.'
      }
      aside={<PlanAside plan={plans[order.plan]} />}
    >
      <OrderSummary order={order} />
      <Form form={form}>
        <input type="hidden" name="reviewed" value={reviewed} />
        <CheckboxField field={form.fields.acceptTerms} label={terms} />
        <StepButtons forward="Confirm Subscription" />
      </Form>
    </StepPage>
  )
}
