import { enterprise, ENTERPRISE_TRIAL_DAYS, formatPrice } from '~/content/catalog'
import { CareOverview } from '~/features/leads/prospect/care-overview'
import { TextLink } from '~/ui/elements/links'
import { CheckList } from '~/ui/elements/lists'
import { Page } from '~/ui/layout/page'
import { CallToAction } from '~/ui/sections/call-to-action'
import { Section } from '~/ui/sections/section'
import { Timeline } from '~/ui/sections/timeline'
import { EnterpriseHero, GetStarted } from './stage-layout'

const month = [
  {
    when: 'Today',
    title: 'Start the trial',
    text: 'Give us your site and a card. Nothing is charged, and you see the date when it will be.',
  },
  {
    when: 'Within 48 hours',
    title: 'Audit and onboarding',
    text: 'Install the read-only plugin, and we turn its report into a plan on a 30-minute call.',
  },
  {
    when: 'The weeks after',
    title: 'We work through the plan',
    text: 'The most serious findings come first, while monitoring, backups and updates run.',
  },
  {
    when: `Day ${ENTERPRISE_TRIAL_DAYS}`,
    title: 'Stay, or owe nothing',
    text: 'Monthly billing begins. Cancel before then and your card is never charged.',
  },
]

const PriceCard = () => (
  <div className="card lifted">
    <p className="eyebrow">{enterprise.care.title}</p>
    <p className="mt-3 text-display">
      {formatPrice(enterprise.care.cents)}{' '}
      <span className="text-lede font-normal tracking-normal text-muted">a month</span>
    </p>
    <p className="mt-2 mb-6 border-b border-line pb-6 text-muted">
      Early adopter pricing, first charged after {ENTERPRISE_TRIAL_DAYS} days
    </p>
    <CheckList
      items={[
        'Security monitoring, 24/7',
        'Updates tested before they go live',
        'Backups kept for 90 days',
        'Cancel from your account at any time',
      ]}
    />
  </div>
)

function AddOn({ cents }: { cents: number }) {
  return (
    <Section
      banded
      beside
      eyebrow="Optional add-on"
      title={enterprise.accessibility.title}
      lede="Support for your obligations under the ADA and Section 508, covered by the same trial."
    >
      <div className="card bg-canvas">
        <p className="text-title">
          +{formatPrice(cents)}{' '}
          <span className="text-lede font-normal tracking-normal text-muted">a month</span>
        </p>
        <p className="mt-2 mb-6 border-b border-line pb-6 text-muted">
          {formatPrice(enterprise.care.cents + cents)} a month together with {enterprise.care.title}
        </p>
        <CheckList
          items={[
            'Your pages reviewed against WCAG 2.2',
            'A remediation plan, ordered by harm to visitors',
            'Checks repeated as your site changes',
            'A record of what was found and fixed',
          ]}
        />
      </div>
    </Section>
  )
}

export function EnterpriseLanding({ addOnCents }: { addOnCents: number }) {
  return (
    <Page>
      <EnterpriseHero art={<PriceCard />} />
      <Section banded eyebrow="How it works" title="Your first month with us">
        <Timeline steps={month} />
      </Section>
      <CareOverview />
      <AddOn cents={addOnCents} />
      <CallToAction
        title="Put us to work for a month"
        text="Three fields, an account and a card. You review the price and the date before you agree to either."
        note={
          <>
            Several sites to look after? <TextLink href="/plans">Compare our plans</TextLink>.
          </>
        }
      >
        <GetStarted />
      </CallToAction>
    </Page>
  )
}
