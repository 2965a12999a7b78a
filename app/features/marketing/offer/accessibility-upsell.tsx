import { Pause, Play } from 'lucide-react'
import { useEffect, useState } from 'react'
import { enterprise, formatPrice } from '~/content/catalog'
import { formatDateTime, SECOND } from '~/platform/time'
import { ActionLink, PrimaryLink } from '~/ui/elements/links'
import { CheckList } from '~/ui/elements/lists'
import { PressResult } from '~/ui/elements/press-result'
import { tabValue } from '~/ui/enhance/tab-storage'
import { Section } from '~/ui/sections/section'
import { timeLeft } from './time-left'

const lastSkew = tabValue<{ serverTime: string; skew: number }>('clock')

/** Back can show a stored copy of the page, whose time is as old as when it was first shown. */
function skewFrom(serverTime: string) {
  const last = lastSkew.take()
  const skew = last?.serverTime === serverTime ? last.skew : Date.parse(serverTime) - Date.now()
  lastSkew.put({ serverTime, skew })
  return skew
}

/**
 * The server's time, ticking. The visitor's own clock may be wrong, so it only measures elapsed
 * time. A pause holds it still, but not past the deadline.
 */
function useClock(serverTime: string, deadline: string) {
  const [now, setNow] = useState(() => new Date(serverTime))
  // Null until a script runs, when there is nothing to pause.
  const [isPaused, setPaused] = useState<boolean | null>(null)

  useEffect(() => setPaused(matchMedia('(prefers-reduced-motion: reduce)').matches), [])

  useEffect(() => {
    const skew = skewFrom(serverTime)
    const timer = setInterval(() => {
      const time = new Date(Date.now() + skew)
      const hasEnded = time >= new Date(deadline)
      if (hasEnded) clearInterval(timer)
      if (hasEnded || !isPaused) setNow(time)
    }, SECOND)
    return () => clearInterval(timer)
  }, [isPaused, serverTime, deadline])

  return { now, isPaused, togglePause: () => setPaused(!isPaused) }
}

/** Two refs. If `leaving` has focus when it is removed, `successor` takes it as it appears. */
function useFocusHandover() {
  const [refs] = useState(() => {
    let current: HTMLElement | null = null
    let hadFocus = false
    return {
      // React clears a ref just before it removes the element.
      leaving(element: HTMLElement | null) {
        hadFocus = current === document.activeElement
        current = element
      },
      successor(element: HTMLElement | null) {
        if (hadFocus) element?.focus({ preventScroll: true })
      },
    }
  })
  return refs
}

const { cents, offerCents } = enterprise.accessibility

const included = [
  'Testing against WCAG 2.1 and 2.2, level AA',
  'Fixes in your theme and content, with no overlay',
  'A monthly report for your compliance file',
]

function Countdown({ left }: { left: NonNullable<ReturnType<typeof timeLeft>> }) {
  return (
    <div
      role="timer"
      aria-label="Time left"
      className="mt-4 grid grid-cols-3 gap-2 text-center sm:grid-cols-5"
    >
      {Object.entries(left).map(([unit, count]) => (
        <p key={unit} className="rounded-xl bg-raised py-3 text-small text-muted">
          <span className="block text-heading text-ink tabular-nums">{count}</span>{' '}
          {count === 1 ? unit : `${unit}s`}
        </p>
      ))}
    </div>
  )
}

type Props = { deadline: string; serverTime: string }

export function AccessibilityUpsell({ deadline, serverTime }: Props) {
  const { now, isPaused, togglePause } = useClock(serverTime, deadline)
  const { leaving, successor } = useFocusHandover()
  const left = timeLeft(now, new Date(deadline))
  const [toggled, setToggled] = useState('')
  function toggle() {
    setToggled(isPaused ? 'Countdown running' : 'Countdown paused')
    togglePause()
  }
  const when = <time dateTime={deadline}>{formatDateTime(deadline)}</time>
  return (
    <Section
      id="accessibility"
      eyebrow="Add-on"
      title="Accessibility compliance"
      lede="Available only together with the monthly security and performance offer."
      beside={
        <div className="mt-8">
          <CheckList items={included} />
        </div>
      }
    >
      <div className="card lifted">
        <p className="text-muted">
          <span className="text-title text-ink">{formatPrice(left ? offerCents : cents)}</span>{' '}
          /month
        </p>
        {left ? (
          <>
            <p className="mt-2 text-muted">
              Until {when}. After that it is {formatPrice(cents)} a month.
            </p>
            <Countdown left={left} />
            <button
              ref={leaving}
              type="button"
              onClick={toggle}
              className={`link-action mt-2 ${isPaused === null ? 'invisible' : ''}`}
            >
              {isPaused ? <Play /> : <Pause />}
              {isPaused ? 'Resume countdown' : 'Pause countdown'}
            </button>
            <PressResult message={toggled} />
          </>
        ) : (
          <div ref={successor} tabIndex={-1} className="mt-5 rounded-xl bg-raised p-5">
            <p className="text-subheading">Deadline reached</p>
            <p className="mt-1 text-muted">
              The offer price of {formatPrice(offerCents)} a month ended on {when}.
            </p>
          </div>
        )}
        <div className="mt-6 flex flex-wrap items-center gap-x-6 gap-y-2">
          <PrimaryLink href="/start-now">Upgrade Now</PrimaryLink>
          <ActionLink href="/enterprise">Add it to an enterprise trial</ActionLink>
        </div>
      </div>
    </Section>
  )
}
