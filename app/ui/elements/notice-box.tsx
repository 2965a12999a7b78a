import { CircleAlert, CircleCheck, Info } from 'lucide-react'
import { forwardRef, type ReactNode } from 'react'
import type { Notice } from '~/platform/http/notice'
import { useSite } from '../shell/site'
import { focusOnLoad } from './focus-on-load'
import { ActionLink } from './links'

const icons = {
  success: <CircleCheck className="mt-0.5 text-success" />,
  error: <CircleAlert className="mt-0.5 text-danger" />,
  info: <Info className="mt-0.5 text-muted" />,
}

type Props = {
  notice: Notice
  /** What the toast says under the title, if not the notice's text. */
  toastText?: string
  /** Added to a page that is already open, so no reading of the page will reach its text. */
  isInserted?: boolean
  children?: ReactNode
}

/**
 * The outcome of what the visitor just did. It takes focus, stays, and is echoed by a toast.
 * Focus announces it, so it is no live region: with both, a screen reader says it twice.
 */
export const NoticeBox = forwardRef<HTMLDivElement, Props>(function NoticeBox(
  { notice, toastText, isInserted, children },
  ref,
) {
  return (
    <div
      ref={ref}
      role="group"
      aria-labelledby="notice-title"
      aria-describedby={isInserted ? 'notice-text' : undefined}
      className="notice"
      data-tone={notice.tone}
      data-notice={notice.title}
      data-text={toastText ?? notice.text}
      {...focusOnLoad}
    >
      {icons[notice.tone]}
      <div className="min-w-0">
        <p id="notice-title" className="font-semibold">
          {notice.title}
        </p>
        <div id="notice-text">
          {notice.text && <p className="text-muted">{notice.text}</p>}
          {notice.links && (
            <p className="flex flex-wrap gap-x-6">
              {notice.links.map(({ label, href, inNewTab }) => (
                <ActionLink
                  key={href}
                  href={href}
                  target={inNewTab ? '_blank' : undefined}
                  className="underline"
                >
                  {label}
                </ActionLink>
              ))}
            </p>
          )}
          {children}
        </div>
      </div>
    </div>
  )
})

/** The notice that the previous request left for this page. */
export function FlashNotice() {
  const { notice } = useSite()
  return notice && <NoticeBox notice={notice} />
}

/** React leaves this element's contents alone, so a toast may arrive before it hydrates. */
export const ToastSlot = () => (
  <div data-toasts suppressHydrationWarning dangerouslySetInnerHTML={{ __html: '' }} />
)
