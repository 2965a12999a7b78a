/** A steady signal, with one spike caught as it happens. */
export function MonitoringArt() {
  const heights = Array.from({ length: 44 }, (_, bar) => 16 + ((bar * 37) % 23))
  const bars = heights.map((height, bar) => (bar === 30 ? '' : `M${6 + bar * 12} 92v${-height}`))
  return (
    <svg viewBox="0 0 528 96" className="mt-auto w-full pt-8" aria-hidden="true">
      <g fill="none" strokeLinecap="round" strokeWidth="5">
        <path d={bars.join('')} className="stroke-accent/45" />
        <path d="M366 92V18" className="stroke-warning" />
        <path d="M2 34h524" strokeWidth="1" strokeDasharray="3 6" className="stroke-edge" />
        <circle cx="366" cy="18" r="13" strokeWidth="1.5" className="stroke-warning" />
      </g>
    </svg>
  )
}

/** Three records, each ticked off. */
export function EvidenceArt() {
  return (
    <svg viewBox="0 0 528 96" className="mt-auto w-full pt-8" aria-hidden="true">
      {[0, 180, 360].map((x) => (
        <g key={x} transform={`translate(${x + 1} 1)`}>
          <rect width="166" height="94" rx="10" className="fill-surface stroke-line" />
          <circle cx="28" cy="28" r="12" className="fill-accent/20" />
          <path d="m23 28 4 4 7-8" fill="none" strokeWidth="2" className="stroke-accent" />
          <g strokeLinecap="round" strokeWidth="6">
            <path d="M54 28h60" className="stroke-edge" />
            <path d="M20 58h126M20 74h84" className="stroke-line" />
          </g>
        </g>
      ))}
    </svg>
  )
}
