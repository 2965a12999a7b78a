import { LockKeyhole } from 'lucide-react'
import { Form, SubmitButton } from '~/ui/form/form'
import type { SiteForm } from '~/ui/form/use-site-form'

export function PurchaseButton({ form, shown }: { form: SiteForm; shown: string }) {
  return (
    <Form form={form}>
      <input type="hidden" name="shown" value={shown} />
      <SubmitButton busyText="Preparing Checkout...">
        <LockKeyhole />
        Complete Purchase
      </SubmitButton>
      <p className="text-small text-muted">
        You pay on the secure page of Polar, our payment provider, which shows any sales tax before
        you agree. That page needs JavaScript. To order another way,{' '}
        <a href="/contact" className="link">
          contact us
        </a>
        . Our{' '}
        <a href="/terms" className="link">
          terms and conditions
        </a>{' '}
        apply.
      </p>
    </Form>
  )
}
