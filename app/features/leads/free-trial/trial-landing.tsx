import { ArrowRight } from 'lucide-react'
import { FREE_TRIAL_DAYS } from '~/content/catalog'
import { PrimaryLink } from '~/ui/elements/links'
import { CheckList } from '~/ui/elements/lists'
import { Page } from '~/ui/layout/page'
import { CallToAction } from '~/ui/sections/call-to-action'
import { Hero } from '~/ui/sections/hero'
import { Section } from '~/ui/sections/section'
import { Timeline } from '~/ui/sections/timeline'
import { CareOverview } from '../prospect/care-overview'

const week = [
  {
    when: 'Today',
    title: 'Sign up in 5 minutes',
    text: `Install the read-only plugin. Your ${FREE_TRIAL_DAYS} days start when it connects.`,
  },
  {
    when: 'Within 48 hours',
    title: 'A 30-minute call',
    text: 'We go through your report together and agree on what matters most.',
  },
  {
    when: 'During the trial',
    title: 'We look after the site',
    text: 'It is scanned daily, and you are told of anything urgent. Backups and tested updates run as they would on a plan.',
  },
  {
    when: `Day ${FREE_TRIAL_DAYS}`,
    title: 'You decide',
    text: 'The scans stop by themselves. Choose a plan, or keep the reports and walk away.',
  },
]

const GetStarted = () => (
  <PrimaryLink href="/free-trial?stage=contact">
    Get Started<span className="sr-only"> with the free trial</span>
    <ArrowRight />
  </PrimaryLink>
)

export function TrialHero({ isBehindDialog }: { isBehindDialog?: boolean }) {
  return (
    <Hero
      isBehindDialog={isBehindDialog}
      trail={['Free Trial']}
      title={`Try managed WordPress care free for ${FREE_TRIAL_DAYS} days`}
      lede={`See what professional attention finds and fixes on your own site in ${FREE_TRIAL_DAYS} days, before you spend anything.`}
      actions={<GetStarted />}
      art={
        <div className="card lifted">
          <p className="eyebrow">Free trial</p>
          <p className="mt-3 mb-6 border-b border-line pb-6 text-display">
            $0{' '}
            <span className="text-lede font-normal tracking-normal text-muted">
              for {FREE_TRIAL_DAYS} days
            </span>
          </p>
          <CheckList
            items={[
              'Daily security and accessibility scans',
              'A remediation plan with dates',
              'A consultation with our founder',
              'No card, and nothing to cancel',
            ]}
          />
        </div>
      }
    />
  )
}

export function TrialLanding() {
  return (
    <Page>
      <TrialHero />
      <Section banded eyebrow="How it works" title="Your week with us">
        <Timeline steps={week} />
      </Section>
      <CareOverview />
      <CallToAction
        title="Find out what your site needs"
        text="Three fields and one plugin. The report is yours whatever you decide."
      >
        <GetStarted />
      </CallToAction>
    </Page>
  )
}
