import { Pin } from '~/ui/art/pin'
import { ActionLink } from '~/ui/elements/links'

const findings = [
  { tone: 'text-danger', text: 'Form plugin has a known flaw', due: '24 hours', x: 418, y: 62 },
  { tone: 'text-warning', text: 'Backup file is public', due: 'This week', x: 306, y: 21 },
  { tone: 'text-accent', text: 'Image has no text alternative', due: 'This month', x: 122, y: 174 },
]

/** A site under audit, with a numbered pin on each thing that was found. */
function ScannedSite() {
  return (
    <svg viewBox="0 0 460 250" className="block w-full" aria-hidden="true">
      <g className="fill-line">
        <path d="M0 42h460v1H0z" />
        {[20, 34, 48].map((x) => (
          <circle key={x} cx={x} cy="21" r="4" />
        ))}
        <rect x="28" y="100" width="200" height="6" rx="3" />
        <rect x="28" y="113" width="150" height="6" rx="3" />
        {[152, 166, 180].map((y) => (
          <rect key={y} x="146" y={y} width={y === 180 ? 70 : 112} height="6" rx="3" />
        ))}
      </g>
      <rect x="140" y="11" width="180" height="20" rx="10" className="fill-raised" />
      <rect x="154" y="19" width="96" height="4" rx="2" className="fill-edge" />
      <rect x="28" y="70" width="176" height="15" rx="5" className="fill-edge" />
      <rect x="146" y="204" width="64" height="20" rx="6" className="fill-accent/30" />

      <g className="fill-raised">
        <rect x="28" y="144" width="94" height="80" rx="8" />
        <rect x="290" y="62" width="128" height="162" rx="8" />
      </g>
      <path d="m38 212 24-32 18 22 11-12 21 22z" className="fill-edge/60" />
      <circle cx="96" cy="166" r="7" className="fill-edge/60" />
      {[80, 122].map((y) => (
        <g key={y}>
          <rect x="304" y={y} width="44" height="5" rx="2.5" className="fill-edge" />
          <rect
            x="304"
            y={y + 11}
            width="100"
            height="20"
            rx="5"
            className="fill-surface stroke-line"
          />
        </g>
      ))}
      <rect x="304" y="184" width="100" height="24" rx="6" className="fill-edge/60" />

      <g fill="none" strokeWidth="1.5" strokeDasharray="4 4">
        <rect x="286" y="58" width="136" height="170" rx="11" className="stroke-danger" />
        <rect x="136" y="7" width="188" height="28" rx="14" className="stroke-warning" />
        <rect x="24" y="140" width="102" height="88" rx="11" className="stroke-accent" />
      </g>
      {findings.map(({ tone, x, y }, index) => (
        <Pin key={tone} x={x} y={y} number={index + 1} color={tone} />
      ))}
    </svg>
  )
}

export function AuditArt() {
  return (
    <figure className="lifted mx-auto w-full max-w-xl overflow-hidden rounded-2xl border border-line bg-surface">
      <ScannedSite />
      <ol className="divide-y divide-line border-y border-line text-small">
        {findings.map(({ tone, text, due }, index) => (
          <li key={text} className="flex items-center gap-3 px-4 py-3 sm:px-6">
            <span aria-hidden="true" className={`font-semibold ${tone}`}>
              {index + 1}
            </span>
            <span className="min-w-0 grow font-medium">{text}</span>
            <span className={`badge shrink-0 ${tone}`}>{due}</span>
          </li>
        ))}
      </ol>
      <figcaption className="flex flex-wrap items-center justify-between gap-x-4 bg-raised px-4 py-1 text-small text-muted max-sm:pt-3 sm:px-6">
        Example findings, each with a deadline.{' '}
        <ActionLink href="/audit/sample-report" className="underline">
          See a whole report
        </ActionLink>
      </figcaption>
    </figure>
  )
}
