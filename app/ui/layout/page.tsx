import type { ReactNode } from 'react'
import { FlashNotice, ToastSlot } from '../elements/notice-box'
import { useSite } from '../shell/site'

/** The `main` of a page that places its own notices. */
export function Main({ children }: { children: ReactNode }) {
  return (
    <main id="main" tabIndex={-1} className="glow grow pt-bar print:bg-none print:pt-0">
      {/* Without a section around both, Orca leaves a focused notice for a select as the page loads.
          The id makes Chromium report this one. */}
      <div id="main-content">
        {children}
        <ToastSlot />
      </div>
    </main>
  )
}

/** A content page. For one with a form see FormPage and DialogPage. */
export function Page({ children }: { children: ReactNode }) {
  const { notice } = useSite()
  return (
    <Main>
      {notice && (
        <div className="wrap -mb-8 pt-8">
          <FlashNotice />
        </div>
      )}
      {children}
    </Main>
  )
}
