import { Gauge, RefreshCw, Shield, ShieldCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import {
  formatPrice,
  FREE_TRIAL_DAYS,
  inheritedBy,
  PLAN_COLUMNS,
  planList,
  websitesOf,
  type Plan,
} from '~/content/catalog'
import { PrimaryLink, SecondaryLink, TextLink } from '~/ui/elements/links'
import { CheckList } from '~/ui/elements/lists'
import { Page } from '~/ui/layout/page'
import { CallToAction } from '~/ui/sections/call-to-action'
import { FeatureColumns } from '~/ui/sections/feature-columns'
import { Hero } from '~/ui/sections/hero'
import { Section } from '~/ui/sections/section'
import { ComparisonTable } from './comparison-table'

// Bronze, silver and gold. They only decorate, so they need no contrast.
const medals = ['text-[#c4865a]', 'text-[#98a8ad]', 'text-[#d4a73c]']

function PlanCard({ plan, rank }: { plan: Plan; rank: number }) {
  const { id, title, description, cents, isPopular, features } = plan
  return (
    <li className={`card flex flex-col ${isPopular ? 'lifted border-accent' : ''}`}>
      <div className="flex flex-wrap items-center gap-3">
        <Shield className={`size-6 fill-current ${medals[rank] ?? 'text-accent'}`} />
        <h3 className="grow text-heading">{title}</h3>
        {isPopular && <p className="badge text-accent">Most Popular</p>}
      </div>
      <p className="mt-2 text-muted">{description}</p>
      <p className="mt-6 text-muted">
        <span className="text-title text-ink">{formatPrice(cents)}</span> /month
      </p>
      <form method="post" action="/plans" className="mt-6 mb-7 border-b border-line pb-7">
        <button
          type="submit"
          name="plan"
          value={id}
          className={`btn w-full ${isPopular ? 'btn-primary' : 'btn-secondary'}`}
        >
          Choose {title}
        </button>
      </form>
      <CheckList items={[...inheritedBy(id), websitesOf(plan), ...features]} />
    </li>
  )
}

const benefits = [
  {
    icon: <ShieldCheck />,
    title: 'Enhanced Security',
    text: 'Scheduled scans and round-the-clock monitoring, with an engineer behind every alert.',
  },
  {
    icon: <Gauge />,
    title: 'Peak Performance',
    text: 'Development hours each month for the slow query or heavy page that nobody gets to.',
  },
  {
    icon: <RefreshCw />,
    title: 'Regular Updates',
    text: 'Core, plugins and themes kept current on a schedule, with a backup before each change.',
  },
]

export function PlansPage({ evidence }: { evidence: ReactNode }) {
  return (
    <Page>
      <Hero
        trail={['Plans']}
        title="Professional WordPress Maintenance Packages"
        lede="One monthly price covers security, updates and support for all the sites in your plan."
      />
      <section id="plans" className="wrap pb-16 sm:pb-24">
        <h2 className="sr-only">Plans</h2>
        <ul className={`grid grid-cols-1 gap-4 ${PLAN_COLUMNS}`}>
          {planList.map((plan, rank) => (
            <PlanCard key={plan.id} plan={plan} rank={rank} />
          ))}
        </ul>
        <p className="mt-6 text-small text-muted">
          Prices are in US dollars, before any tax. You review your order before you pay.
        </p>
      </section>
      <Section banded title="In every package">
        <FeatureColumns features={benefits} />
      </Section>
      <Section
        id="compare"
        title="Compare the plans"
        lede="A higher plan includes the features of the lower ones."
      >
        <ComparisonTable />
        <p className="mt-6 text-small text-muted">
          Every plan is sold under our <TextLink href="/terms">terms of service</TextLink>. See also
          the <TextLink href="/offer">current offer</TextLink>.
        </p>
      </Section>
      {evidence}
      <CallToAction
        title="Not sure which you need?"
        text={`Start with the free audit, or let us look after your site for ${FREE_TRIAL_DAYS} days at no cost.`}
      >
        <PrimaryLink href="/audit">Start Free Audit</PrimaryLink>
        <SecondaryLink href="/free-trial">See the Free Trial</SecondaryLink>
      </CallToAction>
    </Page>
  )
}
