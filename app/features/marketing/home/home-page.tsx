import { ArrowRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { Page } from '~/ui/layout/page'
import { CallToAction } from '~/ui/sections/call-to-action'
import { Hero } from '~/ui/sections/hero'
import { Audiences } from './audiences'
import { AuditArt } from './audit-art'
import { Commitments } from './commitments'
import { Faq } from './faq'
import { OrganizationData } from './organization-data'
import { Problems } from './problems'
import { Solutions } from './solutions'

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
            <a href="/audit" className="btn btn-primary">
              Request Security Audit
              <ArrowRight />
            </a>
            <a href="/managed-wordpress-security-vs-wordfence" className="btn btn-secondary">
              Compare with Wordfence
            </a>
          </>
        }
        art={<AuditArt />}
      />
      <Commitments />
      <Problems />
      <Solutions />
      <div className="-mb-16 sm:-mb-24">{evidence}</div>
      <Audiences />
      <Faq />
      <CallToAction
        title="See what an auditor would see"
        text="A free report on your site's security and accessibility, with a dated plan to fix what it finds."
      >
        <a href="/audit" className="btn btn-primary">
          Get Started Now
          <ArrowRight />
        </a>
      </CallToAction>
      <OrganizationData />
    </Page>
  )
}
