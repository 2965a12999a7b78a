import { Activity, BadgeCheck, Check, DatabaseBackup, ShieldCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { SubmitButton } from '~/ui/form/form'
import type { SiteForm } from '~/ui/form/use-site-form'
import { FormPage } from '~/ui/layout/form-page'
import { stepNumbers, steps, type Step } from './steps'

/** With large text a step moves to the next line, so that no word is broken. */
function StepIndicator({ current }: { current: Step }) {
  return (
    <ol className="mb-2 flex flex-wrap gap-2 text-small sm:gap-5">
      {stepNumbers.map((step) => (
        <li
          key={step}
          aria-current={step === current ? 'step' : undefined}
          className={`flex-1 border-t-4 pt-3 ${step <= current ? 'border-accent' : 'border-line text-muted forced-colors:border-dotted'}`}
        >
          <span className="flex items-center gap-1.5 text-muted">
            Step {step}
            {step < current && (
              <>
                <Check className="size-4 text-accent" />
                <span className="sr-only">, completed</span>
              </>
            )}
          </span>{' '}
          <span className="block font-semibold sm:text-body">{steps[step].label}</span>
        </li>
      ))}
    </ol>
  )
}

const promises = [
  { Icon: ShieldCheck, text: 'Enterprise Security' },
  { Icon: DatabaseBackup, text: 'Daily Backups' },
  { Icon: Activity, text: '24/7 Monitoring' },
  { Icon: BadgeCheck, text: 'Satisfaction Guarantee' },
]

const TrustStrip = () => (
  <ul className="mt-8 grid grid-cols-2 gap-5 border-t border-line pt-8 text-small font-medium md:grid-cols-4">
    {promises.map(({ Icon, text }) => (
      <li key={text} className="flex items-center gap-2.5 md:justify-center">
        <Icon className="text-accent" />
        {text}
      </li>
    ))}
  </ul>
)

type Props = { step: Step; form: SiteForm; lede: string; aside?: ReactNode; children: ReactNode }

export function StepPage({ step, form, lede, aside, children }: Props) {
  return (
    <FormPage
      form={form}
      trail={[{ label: 'Plans', href: '/plans' }, steps[step].label]}
      title={steps[step].title}
      lede={lede}
      isStep
    >
      <StepIndicator current={step} />
      <div
        className={`grid grid-cols-1 items-start gap-8 ${aside ? 'lg:grid-cols-[7fr_4fr]' : ''}`}
      >
        <div className="grid grid-cols-1 gap-6">{children}</div>
        {aside}
      </div>
      <TrustStrip />
    </FormPage>
  )
}

/** Forward comes first, because Enter presses a form's first button. */
export function StepButtons({ forward }: { forward: string }) {
  return (
    <div className="flex flex-col gap-3 sm:flex-row">
      <SubmitButton>{forward}</SubmitButton>
      <button type="submit" name="back" value="1" formNoValidate className="btn btn-secondary">
        Back
      </button>
    </div>
  )
}
