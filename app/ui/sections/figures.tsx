export type Figure = { value: string; label: string }

/** Four headline numbers in a row. */
export function Figures({ figures }: { figures: Figure[] }) {
  return (
    <ul className="grid grid-cols-2 gap-x-6 gap-y-8 lg:grid-cols-4">
      {figures.map(({ value, label }) => (
        <li key={label} className="border-l border-line pl-4 sm:pl-6">
          <span className="block text-title">{value}</span>
          <span className="mt-1 block text-small text-muted">{label}</span>
        </li>
      ))}
    </ul>
  )
}
