import { useEffect, useState } from 'react'
import { SECOND } from '~/platform/time'
import { tabValue } from '~/ui/enhance/tab-storage'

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
export function useClock(serverTime: string, deadline: string) {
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
