import { buyerDocuments } from '~/content/pages'
import { firm } from '~/platform/firm'
import { displayUrl, formatList } from '~/platform/text'
import { Callout } from '~/ui/elements/callout'
import { ActionLink, TextLink } from '~/ui/elements/links'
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
    ['Legal name', firm.legalName],
    ['Address', firm.address],
    ['Registration', firm.registration],
  ]
  const published = buyerDocuments.filter(({ isPublished }) => isPublished)
  const missing = [
    ...(firm.legalName ? [] : ['our legal name']),
    ...(firm.address ? [] : ['our postal address']),
    ...buyerDocuments.filter(({ isPublished }) => !isPublished).map(({ askFor }) => askFor),
  ]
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
        {published.length > 0 && (
          <p className="flex flex-wrap gap-x-6 border-t border-line pt-4">
            {published.map(({ path, title }) => (
              <ActionLink key={path} href={path}>
                {title}
              </ActionLink>
            ))}
          </p>
        )}
        {missing.length > 0 && (
          <Callout title="Not published here">
            <TextLink href="/contact">Ask us</TextLink> for {formatList(missing)}.
          </Callout>
        )}
      </div>
    </Section>
  )
}
