import { PLAN_COLUMNS, planList, type Plan, type PlanId } from '~/content/catalog'
import { FieldMessages } from '~/ui/form/field-frame'
import { Form, SubmitButton } from '~/ui/form/form'
import { useSiteForm, type Field } from '~/ui/form/use-site-form'
import { planForm } from './forms'
import { Highlights, MonthlyPrice } from './plan-facts'
import { StepPage } from './step-page'

function PlanChoice({ plan, field, id }: { plan: Plan; field: Field; id: string }) {
  return (
    <div className="group card relative p-5 has-checked:border-accent has-checked:bg-tint has-checked:ring-1 has-checked:ring-accent sm:p-7">
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        {/* The label is stretched over the card, so all of it is the target. */}
        <label className="choice text-subheading after:absolute after:inset-0">
          <input
            id={id}
            type="radio"
            className="relative z-10"
            name={field.name}
            value={plan.id}
            defaultChecked={field.initialValue === plan.id}
            aria-describedby={`${plan.id}-summary`}
          />
          {plan.title}
        </label>
        {plan.isPopular && (
          <p className="badge my-2 text-accent">
            <span className="block group-has-checked:hidden">MOST POPULAR</span>
            <span className="hidden group-has-checked:block">RECOMMENDED</span>
          </p>
        )}
      </div>
      <p id={`${plan.id}-summary`} className="mb-5 border-b border-line pb-5">
        <span className="mb-3 block text-muted">{plan.description}</span>{' '}
        <MonthlyPrice cents={plan.cents} />
      </p>
      <Highlights plan={plan} />
    </div>
  )
}

export function PlanStep({ plan }: { plan: PlanId }) {
  const form = useSiteForm(planForm, { plan })
  const field = form.fields.plan
  return (
    <StepPage
      step={1}
      form={form}
      lede="Three short steps, and no card. You review everything before you confirm."
    >
      <Form form={form}>
        <fieldset className="grid min-w-0 grid-cols-1 gap-2">
          <legend className="sr-only">Protection plan</legend>
          <FieldMessages field={field} />
          <div className={`grid grid-cols-1 gap-5 ${PLAN_COLUMNS}`}>
            {planList.map((one, index) => (
              <PlanChoice
                key={one.id}
                plan={one}
                field={field}
                id={index === 0 ? field.id : `${field.id}-${one.id}`}
              />
            ))}
          </div>
        </fieldset>
        <div className="mt-2 grid sm:w-48">
          <SubmitButton>Continue</SubmitButton>
        </div>
      </Form>
    </StepPage>
  )
}
