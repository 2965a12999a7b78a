import { StepNumber } from '../elements/lists'

type Step = { when: string; title: string; text: string }

/** Four steps in order: across on a wide screen, down on a narrow one. */
export function Timeline({ steps }: { steps: Step[] }) {
  return (
    <ol className="grid gap-x-6 gap-y-10 sm:grid-cols-2 lg:grid-cols-4">
      {steps.map(({ when, title, text }, index) => (
        <li key={title}>
          <div className="flex items-center gap-3 text-small font-semibold text-accent">
            <StepNumber>{index + 1}</StepNumber>
            {when}
            <span className="grow border-t border-line" />
          </div>
          <h3 className="mt-5 text-subheading">{title}</h3>
          <p className="mt-2 text-muted">{text}</p>
        </li>
      ))}
    </ol>
  )
}
