import { LETTERS } from '../grade'
import type { Score } from '../report'

export function colorOf(score: Score | null) {
  if (!score) return 'text-muted'
  if (score.points >= LETTERS.B) return 'text-success'
  return score.points >= LETTERS.C ? 'text-warning' : 'text-danger'
}

const TICKS = 50
const SWEEP_DEGREES = 280

export function GradeDial({ score, isSmall }: { score: Score | null; isSmall?: boolean }) {
  const lit = score ? Math.max(1, Math.round((score.points / 100) * TICKS)) : 0
  const unlit = score ? 'stroke-line' : 'stroke-line forced-colors:stroke-edge'
  return (
    <div
      className={`relative size-32 shrink-0 ${isSmall ? '' : 'mx-auto md:size-48 print:size-36'} ${colorOf(score)}`}
    >
      <svg viewBox="-100 -100 200 200" aria-hidden="true" className="size-full">
        {Array.from({ length: TICKS }, (_, tick) => (
          <path
            key={tick}
            d="M0 -80V-97"
            strokeWidth="4"
            strokeLinecap="round"
            transform={`rotate(${((tick / (TICKS - 1) - 0.5) * SWEEP_DEGREES).toFixed(1)})`}
            className={tick < lit ? 'stroke-current' : unlit}
          />
        ))}
      </svg>
      <p className="absolute inset-0 flex flex-col items-center justify-center">
        {/* Above the letter, whose backplate would cover it in forced colors. */}
        <span className="relative text-small text-muted">{score ? 'Grade' : 'No grade'}</span>{' '}
        {score && (
          <span
            className={`text-[2.25rem] leading-none font-semibold ${isSmall ? '' : 'md:text-[4.5rem] print:text-[3rem]'}`}
          >
            {score.letter}
          </span>
        )}{' '}
        {score && <span className="text-small text-muted">{score.points} of 100</span>}
      </p>
    </div>
  )
}
