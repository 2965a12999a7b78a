import { ArrowRight } from 'lucide-react'
import { ActionLink } from '~/ui/elements/links'
import { Section } from '~/ui/sections/section'

const audiences = [
  {
    role: 'Executives',
    question: 'How exposed are we?',
    answer: 'A one-page summary, a predictable monthly cost and one party to hold to account.',
  },
  {
    role: 'IT directors',
    question: 'Who is patching this?',
    answer: 'We are, in your change windows, so your engineers can go back to your core systems.',
  },
  {
    role: 'Cybersecurity professionals',
    question: 'Where is the evidence?',
    answer: 'Each finding comes with what we saw, why it matters and its CVE where there is one.',
  },
  {
    role: 'Marketers and administrators',
    question: 'Can we still publish?',
    answer:
      'Yes. Your editor and your workflow stay, on a site that is faster and reaches more people.',
  },
]

export function Audiences() {
  return (
    <Section eyebrow="Who it is for" title="An answer for everyone who signs off">
      <ul className="grid overflow-hidden rounded-2xl border border-line bg-line max-md:gap-y-px md:grid-cols-2 md:gap-px">
        {audiences.map(({ role, question, answer }) => (
          <li key={role} className="bg-canvas p-5 sm:p-10">
            <h3 className="font-semibold text-accent">{role}</h3>
            <p className="mt-3 text-heading">{question}</p>
            <p className="mt-3 max-w-md text-muted">{answer}</p>
          </li>
        ))}
      </ul>
      <ActionLink href="/industries" className="mt-6">
        See how we work in your industry
        <ArrowRight />
      </ActionLink>
    </Section>
  )
}
