import { CheckList } from '~/ui/elements/lists'

const benefits = [
  'Every request and audit report in one place',
  'Your subscription, invoices and payment details',
  'Two-step verification with any authenticator app',
  'Your data to download or delete at any time',
]

type Props = { question: string; label: string; href: string }

/** Shown beside the sign-in and sign-up forms, with a link from each to the other. */
export function AccountBenefits({ question, label, href }: Props) {
  return (
    <section className="card bg-transparent">
      <h2 className="text-subheading">{question}</h2>
      <a href={href} className="btn btn-secondary mt-4 w-full">
        {label}
      </a>
      <div className="mt-6 border-t border-line pt-6 text-muted">
        <CheckList items={benefits} />
      </div>
    </section>
  )
}
