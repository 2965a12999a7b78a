import { useEffect, useState } from 'react'
import { SECOND } from '~/platform/time'

/**
 * The server's time, ticking. The visitor's own clock may be wrong, so it only measures elapsed
 * time.
 */
export function useClock(serverTime: string) {
  const [now, setNow] = useState(() => new Date(serverTime))
  const [skew] = useState(() => now.getTime() - Date.now())
  // Null until a script runs, when there is nothing to pause.
  const [isPaused, setPaused] = useState<boolean | null>(null)

  useEffect(() => setPaused(matchMedia('(prefers-reduced-motion: reduce)').matches), [])

  useEffect(() => {
    if (isPaused !== false) return
    const timer = setInterval(() => setNow(new Date(Date.now() + skew)), SECOND)
    return () => clearInterval(timer)
  }, [isPaused, skew])

  return { now, isPaused, togglePause: () => setPaused(!isPaused) }
}
