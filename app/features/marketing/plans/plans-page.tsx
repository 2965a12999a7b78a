import { Gauge, RefreshCw, ShieldCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { FREE_TRIAL_DAYS, PLAN_COLUMNS, planList } from '~/content/catalog'
import { Page } from '~/ui/layout/page'
import { CallToAction } from '~/ui/sections/call-to-action'
import { FeatureColumns } from '~/ui/sections/feature-columns'
import { Hero } from '~/ui/sections/hero'
import { Section } from '~/ui/sections/section'
import { ComparisonTable } from './comparison-table'
import { PlanCard } from './plan-card'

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
          Every plan is sold under our{' '}
          <a href="/terms" className="link">
            terms of service
          </a>
          . See also the{' '}
          <a href="/offer" className="link">
            current offer
          </a>
          .
        </p>
      </Section>
      {evidence}
      <CallToAction
        title="Not sure which you need?"
        text={`Start with the free audit, or let us look after your site for ${FREE_TRIAL_DAYS} days at no cost.`}
      >
        <a href="/audit" className="btn btn-primary">
          Start Free Audit
        </a>
        <a href="/free-trial" className="btn btn-secondary">
          See the Free Trial
        </a>
      </CallToAction>
    </Page>
  )
}
