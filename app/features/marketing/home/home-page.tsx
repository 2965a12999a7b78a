import { ArrowRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { firm } from '~/platform/firm'
import { PrimaryLink, SecondaryLink } from '~/ui/elements/links'
import { JsonLd } from '~/ui/head/json-ld'
import { Page } from '~/ui/layout/page'
import { CallToAction } from '~/ui/sections/call-to-action'
import { Figures } from '~/ui/sections/figures'
import { Hero } from '~/ui/sections/hero'
import { useSite } from '~/ui/shell/site'
import { Audiences } from './audiences'
import { AuditArt } from './audit-art'
import { Faq } from './faq'
import { Problems } from './problems'
import { Solutions } from './solutions'

const commitments = [
  { value: '20 years', label: 'of experience' },
  { value: '24/7', label: 'security and uptime monitoring' },
  { value: '99.9%', label: 'uptime commitment' },
  { value: 'WCAG', label: 'level AA testing and remediation' },
]

function OrganizationData() {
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

export function HomePage({ evidence }: { evidence: ReactNode }) {
  return (
    <Page>
      <Hero
        eyebrow="Managed WordPress care"
        title={
          <>
            Closed to attackers. <span className="text-accent">Open to everyone.</span>
          </>
        }
        lede="We secure, maintain and document the WordPress sites that enterprises and regulated organizations depend on, and make them work for people with disabilities."
        actions={
          <>
            <PrimaryLink href="/audit">
              Request Security Audit
              <ArrowRight />
            </PrimaryLink>
            <SecondaryLink href="/managed-wordpress-security-vs-wordfence">
              Compare with Wordfence
            </SecondaryLink>
          </>
        }
        art={<AuditArt />}
      />
      <div className="wrap pb-4 sm:pt-4">
        <Figures figures={commitments} />
      </div>
      <Problems />
      <Solutions />
      <div className="-mb-16 sm:-mb-24">{evidence}</div>
      <Audiences />
      <Faq />
      <CallToAction
        title="See what an auditor would see"
        text="A free report on your site's security and accessibility, with a dated plan to fix what it finds."
      >
        <PrimaryLink href="/audit">
          Get Started Now
          <ArrowRight />
        </PrimaryLink>
      </CallToAction>
      <OrganizationData />
    </Page>
  )
}
