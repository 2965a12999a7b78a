import { firmFacts } from '~/content/firm'
import { displayUrl } from '~/platform/text'
import { Callout } from '~/ui/elements/callout'
import { FactList } from '~/ui/elements/lists'
import { Section } from '~/ui/sections/section'
import { useSite } from '~/ui/shell/site'

export function Firm() {
  const site = useSite()
  const facts: [string, string | null][] = [
    ['Name', site.name],
    ['Service', 'Managed WordPress security and accessibility care'],
    ['Founder', site.founder],
    ['Website', displayUrl(site.url)],
    ['Email', site.contactEmail],
    ...firmFacts.map(({ label, value }): [string, string | null] => [label, value]),
  ]
  const missing = firmFacts.filter(({ value }) => !value).map(({ askFor }) => askFor)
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
        <FactList facts={facts} />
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
