import { plural } from '~/platform/text'
import { PrimaryLink, SecondaryLink, TextLink } from '~/ui/elements/links'
import { Form, SubmitButton } from '~/ui/form/form'
import { WebsiteField } from '~/ui/form/inputs'
import type { SiteFormOf } from '~/ui/form/use-site-form'
import type { addSiteForm } from '../forms'
import type { Sites } from './load-sites.server'

type Props = Pick<Sites, 'plan' | 'hasRoom'> & { form: SiteFormOf<typeof addSiteForm> }

function Usage({ title, maxSites, scans, used }: NonNullable<Sites['plan']>) {
  return (
    <div>
      <p className="text-small text-muted">
        <strong className="font-semibold text-ink">
          {Math.min(used, maxSites)} of {plural(maxSites, 'site')} used
        </strong>{' '}
        on the {title}, with {scans} scans
        {used > maxSites && `. ${plural(used - maxSites, 'site is', 'sites are')} over the limit.`}
      </p>
      {/* Drawn with borders, which forced colors keep: solid when used, and hollow when free. */}
      <div aria-hidden="true" className="mt-2 flex gap-1">
        {Array.from({ length: maxSites }, (_, index) => (
          <span
            key={index}
            className={`h-1.5 grow rounded-full ${index < used ? 'border-3 border-accent' : 'border border-edge'}`}
          />
        ))}
      </div>
    </div>
  )
}

const NoPlan = () => (
  <>
    <p className="text-muted">
      Scheduled scans and alerts come with a plan. Without one, you can scan any site once, free.
    </p>
    <PrimaryLink href="/plans">Compare Plans</PrimaryLink>
    <SecondaryLink href="/audit">Request a Free Audit</SecondaryLink>
  </>
)

const Full = () => (
  <p className="text-muted">
    The plan has reached its site limit. To add a site, an owner can remove another, or{' '}
    <TextLink href="/contact">ask us for a larger plan</TextLink>.
  </p>
)

export function PlanPanel({ plan, hasRoom, form }: Props) {
  return (
    <section id="add" className="card lifted grid grid-cols-1 gap-4 sm:p-6">
      <h2 className="text-subheading">Add a site</h2>
      {plan ? <Usage {...plan} /> : <NoPlan />}
      {plan && !hasRoom && <Full />}
      {/* A colleague may have filled the plan while this was being typed. */}
      {(hasRoom || form.problem) && (
        <Form form={form}>
          <WebsiteField
            field={form.fields.url}
            label="Website URL"
            hint="Such as example.com"
            autoComplete="off"
          />
          <SubmitButton busyText="Adding...">Add Site</SubmitButton>
        </Form>
      )}
    </section>
  )
}
