import { firm } from '~/platform/firm'
import { JsonLd } from '~/ui/head/json-ld'
import { useSite } from '~/ui/shell/site'

export function OrganizationData() {
  const { name, url, contactEmail, founder } = useSite()
  return (
    <JsonLd
      data={{
        '@type': 'Organization',
        name,
        legalName: firm.legalName ?? undefined,
        address: firm.address ?? undefined,
        url,
        logo: `${url}/apple-touch-icon.png`,
        email: contactEmail ?? undefined,
        founder: founder ? { '@type': 'Person', name: founder } : undefined,
      }}
    />
  )
}
