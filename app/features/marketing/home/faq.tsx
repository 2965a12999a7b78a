import { Plus } from 'lucide-react'
import faq from '~/generated/faq'
import { ActionLink } from '~/ui/elements/links'
import { JsonLd } from '~/ui/head/json-ld'
import { Section } from '~/ui/sections/section'

export function Faq() {
  return (
    <Section
      id="faq"
      banded
      eyebrow="FAQ"
      title="Frequently asked questions"
      beside={
        <ActionLink href="/contact" className="mt-4">
          Ask us something else
        </ActionLink>
      }
    >
      <div className="divide-y divide-line border-y border-line">
        {faq.map(({ question, answer }) => (
          // A shared name lets the browser keep one open at most.
          <details key={question} name="faq" className="group">
            <summary className="flex list-none items-center justify-between gap-6 py-5 text-subheading font-medium [&::-webkit-details-marker]:hidden">
              {question}
              <Plus className="text-accent transition-transform group-open:rotate-45" />
            </summary>
            <p className="pb-6 text-muted sm:pr-12">{answer}</p>
          </details>
        ))}
      </div>
      <JsonLd
        data={{
          '@type': 'FAQPage',
          mainEntity: faq.map(({ question, answer }) => ({
            '@type': 'Question',
            name: question,
            acceptedAnswer: { '@type': 'Answer', text: answer },
          })),
        }}
      />
    </Section>
  )
}
