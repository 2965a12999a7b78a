import { ArrowRight } from 'lucide-react'
import { GradeDial } from '~/features/audit/report/page/grade-dial'
import { SeverityMark, UrgencyMarks } from '~/features/audit/report/page/marks'
import { SecondaryLink } from '~/ui/elements/links'
import { StepNumber } from '~/ui/elements/lists'
import { WholeOptions } from '~/ui/elements/whole-options'
import { Section } from '~/ui/sections/section'
import type { Excerpt } from './sample-report.server'

type Props = { excerpt: Excerpt; title: string; banded?: boolean }

/** The top of the sample report, for the pages that sell the audit. */
export function SampleExcerpt({ excerpt, title, banded }: Props) {
  const { grade, headline, actions, checks, findings } = excerpt
  return (
    <Section
      id="sample-report"
      banded={banded}
      eyebrow="The evidence"
      title={title}
      lede={`We filled a test site with faults and ran our audit on it: ${checks} checks, ${findings} findings, each with its fix and a date. Yours is free, and reads the same way.`}
      beside={
        <SecondaryLink href="/audit/sample-report" className="mt-8">
          Read the Sample Report
          <ArrowRight />
        </SecondaryLink>
      }
    >
      <figure className="card lifted overflow-hidden p-0">
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2 sm:gap-x-6 border-b border-line p-5 sm:px-8">
          <GradeDial score={grade} isSmall />
          <p className="grow basis-28 text-subheading sm:text-heading">{headline}</p>
        </div>
        <ol className="divide-y divide-line px-5 sm:px-8">
          {actions.map((action, index) => (
            <li key={action.id} className="flex gap-3 py-4 sm:gap-4">
              <StepNumber>{index + 1}</StepNumber>
              <div className="min-w-0">
                <p className="font-semibold">{action.title}</p>
                <p className="flex flex-wrap gap-x-3">
                  <SeverityMark severity={action.severity} />
                  <UrgencyMarks {...action} />
                </p>
                <p className="mt-1 text-small text-muted">
                  <WholeOptions text={action.fix} />
                </p>
              </div>
            </li>
          ))}
        </ol>
        <figcaption className="border-t border-line bg-raised px-5 py-3 text-small text-muted sm:px-8">
          The top of the sample report. Its example plugins and their flaws are made up.
        </figcaption>
      </figure>
    </Section>
  )
}
