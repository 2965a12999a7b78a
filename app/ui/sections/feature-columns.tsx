import type { Feature } from './feature-rows'

export function FeatureColumns({ features }: { features: Feature[] }) {
  return (
    <ul className="grid gap-x-10 gap-y-10 md:grid-cols-3">
      {features.map(({ icon, title, text }) => (
        <li key={title}>
          <span className="icon-tile">{icon}</span>
          <h3 className="mt-4 text-subheading">{title}</h3>
          <p className="mt-2 text-muted">{text}</p>
        </li>
      ))}
    </ul>
  )
}
