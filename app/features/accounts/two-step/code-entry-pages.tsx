import type { ComponentProps } from 'react'
import { TextLink } from '~/ui/elements/links'
import { SubmitButton } from '~/ui/form/form'
import { TextField } from '~/ui/form/inputs'
import { useSiteForm } from '~/ui/form/use-site-form'
import { CardForm } from '../card-form'
import { useReturnTo } from '../carried-values'
import { codeForm } from '../forms'
import { signInLink, ACCOUNT_CRUMB } from '../paths'

const CodeField = (props: Omit<ComponentProps<typeof TextField>, 'label'>) => (
  <TextField
    label="Code"
    autoComplete="one-time-code"
    autoCapitalize="none"
    spellCheck={false}
    {...props}
  />
)

type Props = { seed: { key: string; qr: { size: number; path: string } } }

export function SetUpPage({ seed: { key, qr } }: Props) {
  const form = useSiteForm(codeForm)
  return (
    <CardForm
      form={form}
      parent={ACCOUNT_CRUMB}
      title="Set up your app"
      lede="Scan the QR code with any authenticator app, then enter the code that it shows. After an hour you will need to start again."
      isStep
    >
      <div className="flex flex-col items-center gap-6 border-b border-line pb-6 sm:flex-row">
        {/* Dark on white in both themes, because not every scanner reads an inverted code. */}
        <svg
          role="img"
          aria-label="QR code that holds the set-up key"
          viewBox={`0 0 ${qr.size} ${qr.size}`}
          shapeRendering="crispEdges"
          className="size-52 shrink-0 rounded-xl border border-line"
        >
          <rect width={qr.size} height={qr.size} fill="#fff" />
          <path d={qr.path} stroke="#000" />
        </svg>
        <div>
          <p className="text-muted">If you cannot scan it, type this key into the app:</p>
          <code translate="no" className="mt-2 block font-mono font-semibold select-all">
            {key}
          </code>
        </div>
      </div>
      <CodeField field={form.fields.code} hint="The 6 digits from the app" inputMode="numeric" />
      <SubmitButton>Turn On</SubmitButton>
    </CardForm>
  )
}

const lostAccess = (
  <p className="text-muted">
    After 15 minutes you will need to sign in again. If you have neither your app nor a recovery
    code, <TextLink href="/contact">contact us</TextLink>.
  </p>
)

export function VerifyPage() {
  const form = useSiteForm(codeForm)
  return (
    <CardForm
      form={form}
      parent={signInLink(useReturnTo())}
      title="Two-step verification"
      after={lostAccess}
      isStep
    >
      <CodeField
        field={form.fields.code}
        hint="The 6 digits from your authenticator app, or one of your recovery codes"
      />
      <SubmitButton>Verify</SubmitButton>
    </CardForm>
  )
}
