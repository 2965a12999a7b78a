import { ArrowRight } from 'lucide-react'
import { industries, type Industry } from '~/content/industries'
import { ActionLink, PrimaryLink } from '~/ui/elements/links'
import { CheckList } from '~/ui/elements/lists'
import { Page } from '~/ui/layout/page'
import { CallToAction } from '~/ui/sections/call-to-action'
import { Hero } from '~/ui/sections/hero'
import { IndustryArt } from './industry-art'
import { Scenario } from './industry-sections'

function IndustryCard({ slug, name, summary, caseStudy }: Industry) {
  return (
    <li className="card flex flex-col gap-6">
      <div className="flex items-end justify-between gap-4 border-b border-line">
        <h2 className="pb-4 text-heading">{name}</h2>
        <IndustryArt slug={slug} className="-mb-[1.6%] w-[45%] shrink" />
      </div>
      <div className="grid gap-6 text-small sm:grid-cols-2">
        <div>
          <h3 className="mb-3 text-body font-semibold">Key challenges</h3>
          <ul className="list-disc space-y-2.5 pl-4 text-muted">
            {summary.challenges.map((challenge) => (
              <li key={challenge}>{challenge}</li>
            ))}
          </ul>
        </div>
        <div>
          <h3 className="mb-3 text-body font-semibold">Our solutions</h3>
          <CheckList items={summary.solutions} />
        </div>
      </div>
      <Scenario {...caseStudy} />
      <ActionLink href={`/industries/${slug}`} className="mt-auto -mb-2 self-start">
        Learn More<span className="sr-only">: {name}</span>
        <ArrowRight />
      </ActionLink>
    </li>
  )
}

export function IndustriesPage() {
  return (
    <Page>
      <Hero
        trail={['Industries']}
        title="WordPress care for regulated industries"
        lede="A hospital, a utility and a law firm can run the same plugins and answer to very different rules. We work to yours."
      />
      <div className="wrap">
        <ul className="grid grid-cols-1 gap-5 lg:grid-cols-2">
          {industries.map((industry) => (
            <IndustryCard key={industry.slug} {...industry} />
          ))}
        </ul>
      </div>
      <CallToAction
        title="In another industry?"
        text="Tell us which rules you answer to, and we will say plainly whether we can help."
      >
        <PrimaryLink href="/contact">Contact Us Now</PrimaryLink>
      </CallToAction>
    </Page>
  )
}
