import { ArrowRight } from 'lucide-react'
import { enterprise, formatPrice, FREE_TRIAL_DAYS } from '~/content/catalog'
import { benefits, onboarding, performance } from '~/content/offer'
import { PrimaryLink } from '~/ui/elements/links'
import { Page } from '~/ui/layout/page'
import { CallToAction } from '~/ui/sections/call-to-action'
import { FeatureColumns } from '~/ui/sections/feature-columns'
import { Figures } from '~/ui/sections/figures'
import { Hero } from '~/ui/sections/hero'
import { Section } from '~/ui/sections/section'
import { Timeline } from '~/ui/sections/timeline'
import { AccessibilityUpsell } from './accessibility-upsell'

const GetStartedNow = () => (
  <PrimaryLink href="/free-trial?stage=contact">
    Get Started Now
    <ArrowRight />
  </PrimaryLink>
)

function Price() {
  const { title, cents, formerCents } = enterprise.care
  return (
    <a href="/enterprise" className="card lifted group block hover:border-accent">
      <p className="eyebrow">{title}</p>
      {formerCents && (
        <p className="mt-4 text-lede text-muted">
          Was <s>{formatPrice(formerCents)}</s>, now
        </p>
      )}
      <p className={`text-lede text-muted ${formerCents ? '' : 'mt-4'}`}>
        <span className="text-display text-ink">{formatPrice(cents)}</span> /month
      </p>
      <span className="mt-6 flex items-center gap-2 border-t border-line pt-5 font-semibold text-accent group-hover:underline">
        Subscribe at this price
        <ArrowRight />
      </span>
    </a>
  )
}

type Props = { deadline: string; serverTime: string; verticals: { slug: string; name: string }[] }

export function OfferPage({ verticals, ...clock }: Props) {
  return (
    <Page>
      <Hero
        trail={['Current Offer']}
        eyebrow="Limited-time offer"
        title="Security and speed for your WordPress site, for less"
        lede={`Start with a free ${FREE_TRIAL_DAYS}-day trial. Signing up takes 5 minutes, and onboarding is one 30-minute call.`}
        actions={<GetStartedNow />}
        art={<Price />}
      />
      <Section banded eyebrow="Benefits" title="What the monthly price covers">
        <FeatureColumns features={benefits} />
      </Section>
      <div className="border-b border-line">
        <Section eyebrow="Onboarding" title="Four steps to a site in good hands">
          <Timeline steps={onboarding} />
        </Section>
      </div>
      <AccessibilityUpsell {...clock} />
      <Section banded beside eyebrow="Who we serve" title="Built for sectors with rules to follow">
        <ul className="grid gap-x-10 sm:grid-cols-2">
          {verticals.map(({ slug, name }) => (
            <li key={slug} className="border-b border-line">
              <a
                href={`/industries/${slug}`}
                className="flex items-center justify-between py-4 text-subheading hover:text-accent"
              >
                {name}
                <ArrowRight className="text-accent" />
              </a>
            </li>
          ))}
        </ul>
      </Section>
      <div className="-mb-16 sm:-mb-24">
        <Section eyebrow="Performance promise" title="Fast, in numbers you can check">
          <Figures figures={performance} />
        </Section>
      </div>
      <CallToAction
        title="Try it on your own site"
        text={`The first ${FREE_TRIAL_DAYS} days are free, and we take no card.`}
      >
        <GetStartedNow />
      </CallToAction>
    </Page>
  )
}
