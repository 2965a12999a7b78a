import { displayUrl } from '~/platform/text'
import { Callout } from '~/ui/elements/callout'
import { FactList } from '~/ui/elements/lists'
import { Section } from '~/ui/sections/section'
import { useSite, type Site } from '~/ui/shell/site'

type Fact = { label: string; value: string | null; askFor?: string }

/** Only what the owner has given. A fact with no value is one that the buyer is told to ask for. */
const factsOf = (site: Site): Fact[] => [
  { label: 'Name', value: site.name },
  { label: 'Service', value: 'Managed WordPress security and accessibility care' },
  { label: 'Founder', value: site.founder },
  { label: 'Website', value: displayUrl(site.url) },
  { label: 'Email', value: site.contactEmail },
  { label: 'Legal name', value: null, askFor: 'our legal name' },
  { label: 'Address', value: null, askFor: 'our postal address' },
  { label: 'Data-processing terms', value: null, askFor: 'data-processing terms' },
  { label: 'Service levels', value: null, askFor: 'service levels for your contract' },
]

export function Firm() {
  const facts = factsOf(useSite())
  const missing = facts.flatMap(({ value, askFor }) => (!value && askFor ? [askFor] : []))
  return (
    <Section
      id="firm"
      eyebrow="Supplier"
      title="Who we are"
      beside={
        <p className="mt-5 text-lede text-muted">
          The firm that runs this site and makes the plugin.
        </p>
      }
    >
      <div className="card grid gap-4">
        <FactList facts={facts.map(({ label, value }) => [label, value])} />
        {missing.length > 0 && (
          <Callout title="Not published here">
            <a href="/contact" className="link">
              Ask us
            </a>{' '}
            for {new Intl.ListFormat('en-US').format(missing)}.
          </Callout>
        )}
      </div>
    </Section>
  )
}
