import type { ReactNode } from 'react'

export type Feature = { icon: ReactNode; title: string; text: string }

export function FeatureRows({ features }: { features: Feature[] }) {
  return (
    <ul className="divide-y divide-line">
      {features.map(({ icon, title, text }) => (
        <li key={title} className="flex gap-5 py-6 first:pt-0 last:pb-0">
          <span className="icon-tile">{icon}</span>
          <div className="min-w-0">
            <h3 className="text-subheading">{title}</h3>
            <p className="mt-1.5 text-muted">{text}</p>
          </div>
        </li>
      ))}
    </ul>
  )
}
