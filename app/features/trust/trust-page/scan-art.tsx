import { Pin } from '~/ui/art/pin'

const legend = [
  'An administrator reads the data, and agrees',
  'The plugin calls us. We never call it',
  'We keep the report, and not the raw scan',
]

const PINS = [
  [150, 46],
  [230, 78],
  [424, 46],
] as const

/** A site, a one-way line, and the report that is kept behind the wall. */
function OneWayScan() {
  return (
    <svg viewBox="0 0 460 220" className="block w-full" aria-hidden="true">
      <rect x="24" y="46" width="126" height="132" rx="10" className="fill-raised" />
      <g className="fill-edge">
        {[38, 49, 60].map((x) => (
          <circle key={x} cx={x} cy="60" r="3" />
        ))}
        <rect x="38" y="80" width="72" height="9" rx="4" />
      </g>
      <path
        d="M41 104h92M41 118h64"
        strokeLinecap="round"
        strokeWidth="6"
        className="stroke-line"
      />
      <rect x="38" y="140" width="58" height="24" rx="6" className="fill-accent/30" />
      <g fill="none" strokeWidth="2" strokeLinecap="round" className="stroke-accent">
        <path d="m60 152 5 5 9-10" />
        <path d="M160 112h136" strokeDasharray="3 6" />
        <path d="m292 105 7 7-7 7" />
      </g>
      {[176, 214, 252].map((x) => (
        <rect
          key={x}
          x={x}
          y="104"
          width="26"
          height="16"
          rx="5"
          className="fill-surface stroke-accent"
        />
      ))}
      <path
        d="M310 46h26v14h18V46h26v14h18V46h26v86c0 28-22 46-57 60-35-14-57-32-57-60Z"
        strokeWidth="1.5"
        className="fill-accent/20 stroke-accent"
      />
      <rect x="337" y="78" width="60" height="76" rx="7" className="fill-surface stroke-line" />
      <circle
        cx="367"
        cy="104"
        r="12"
        fill="none"
        strokeWidth="4"
        strokeDasharray="58 18"
        className="stroke-accent"
      />
      <path
        d="M350 130h34M350 141h22"
        strokeLinecap="round"
        strokeWidth="4"
        className="stroke-edge"
      />
      {PINS.map(([x, y], index) => (
        <Pin key={x} x={x} y={y} number={index + 1} color="text-accent" />
      ))}
    </svg>
  )
}

export function ScanArt() {
  return (
    <figure className="lifted mx-auto w-full max-w-xl overflow-hidden rounded-2xl border border-line bg-surface print:hidden">
      <OneWayScan />
      <ol className="divide-y divide-line border-y border-line text-small">
        {legend.map((text, index) => (
          <li key={text} className="flex items-center gap-3 px-4 py-3 font-medium sm:px-6">
            <span aria-hidden="true" className="font-semibold text-accent">
              {index + 1}
            </span>
            {text}
          </li>
        ))}
      </ol>
      <figcaption className="bg-raised px-4 py-3 text-small text-muted sm:px-6">
        How a scan travels from your WordPress to us.
      </figcaption>
    </figure>
  )
}
