import type { GuideSummary } from '~/content/guide'
import type { Industry } from '~/content/industries'
import { PrimaryLink, SecondaryLink } from '~/ui/elements/links'
import { Page } from '~/ui/layout/page'
import { CallToAction } from '~/ui/sections/call-to-action'
import { Hero } from '~/ui/sections/hero'
import { Section } from '~/ui/sections/section'
import { useSite } from '~/ui/shell/site'
import { GuideCards } from '../guides/guide-cards'
import { IndustryArt } from './industry-art'
import { Challenges, Comparison, Costs, Features, Frameworks, Scenario } from './industry-sections'

const AuditButton = () => <PrimaryLink href="/audit">Get Free Security Audit</PrimaryLink>

function Closing({ closing, mailSubject }: Industry) {
  const { founder, contactEmail } = useSite()
  const mailLink = `mailto:${contactEmail}?subject=${encodeURIComponent(mailSubject)}`
  return (
    <CallToAction
      {...closing}
      note={`Speak directly with our founder${founder ? `, ${founder}` : ''}.`}
    >
      <AuditButton />
      <SecondaryLink href={contactEmail ? mailLink : '/contact'}>Contact Our Team</SecondaryLink>
    </CallToAction>
  )
}

export function IndustryPage({ industry, guides }: { industry: Industry; guides: GuideSummary[] }) {
  const { slug, name, title, lede } = industry
  return (
    <Page>
      <div className="relative overflow-hidden">
        <IndustryArt
          slug={slug}
          className="absolute -bottom-24 -left-40 w-300 max-w-none opacity-5 forced-colors:hidden print:hidden"
        />
        <Hero
          trail={[{ label: 'Industries', href: '/industries' }, name]}
          title={title}
          lede={lede}
          actions={<AuditButton />}
          art={
            <div className="card lifted mx-auto w-full max-w-xl">
              <IndustryArt slug={slug} className="w-full" />
            </div>
          }
        />
      </div>
      <Comparison {...industry} />
      <Challenges {...industry} />
      <Features {...industry} />
      <Frameworks {...industry} />
      <Costs {...industry} />
      <div className="-mb-16 sm:-mb-24">
        <Section title="In practice, and further reading">
          <div className="mb-4">
            <Scenario {...industry.caseStudy} />
          </div>
          <GuideCards guides={guides} />
        </Section>
      </div>
      <Closing {...industry} />
    </Page>
  )
}
