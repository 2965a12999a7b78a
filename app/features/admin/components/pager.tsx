import { ArrowLeft, ArrowRight } from 'lucide-react'

type Step = { label: string; href: string | null }

export function Pager({ back, on }: { back: Step; on: Step }) {
  if (!back.href && !on.href) return null
  return (
    <nav aria-label="Pages" className="flex flex-wrap gap-2">
      {back.href && (
        <a href={back.href} className="btn btn-secondary btn-small">
          <ArrowLeft />
          {back.label}
        </a>
      )}
      {on.href && (
        <a href={on.href} className="btn btn-secondary btn-small ml-auto">
          {on.label}
          <ArrowRight />
        </a>
      )}
    </nav>
  )
}
