import type { ComponentProps, ReactNode } from 'react'
import { Form } from '~/ui/form/form'
import type { SiteForm } from '~/ui/form/use-site-form'
import { FormPage } from '~/ui/layout/form-page'

type Props = Pick<ComponentProps<typeof FormPage>, 'title' | 'lede' | 'isStep'> & {
  form: SiteForm
  parent: { label: string; href: string }
  /** Rendered below the card. */
  after?: ReactNode
  children: ReactNode
}

/** A narrow page with one short form. */
export function CardForm({ form, parent, after, children, ...page }: Props) {
  return (
    <FormPage {...page} form={form} trail={[parent, page.title]} width="narrow">
      <Form form={form} className="card lifted">
        {children}
      </Form>
      {after}
    </FormPage>
  )
}

export const Email = ({ children }: { children: ReactNode }) => (
  <strong className="font-semibold wrap-anywhere text-ink">{children}</strong>
)
