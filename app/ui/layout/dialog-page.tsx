import { X } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import { focusOnLoad } from '../elements/focus-on-load'
import { ToastSlot } from '../elements/notice'
import { FormNotices } from '../form/form-notices'
import type { SiteForm } from '../form/use-site-form'
import { useCloseLink } from './close-dialog'

type Props = {
  form?: SiteForm | SiteForm[]
  title: string
  subtitle?: ReactNode
  /** Where closing leads when the URL names no opener. */
  closeTo: string
  /** The page that shows, dimmed, behind the dialog when scripts run. */
  behind?: ReactNode
  wide?: boolean
  children: ReactNode
}

/** A dialog with a URL of its own. With no script it is simply the page. */
export function DialogPage({ form, title, subtitle, closeTo, behind, wide, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null)
  const closeLink = useCloseLink(closeTo)

  useEffect(() => {
    const element = dialog.current
    if (!element || element.matches(':modal')) return
    // The visitor may have begun before React arrived, and reopening resets focus and scroll.
    const focused = document.activeElement
    const { scrollTop } = element
    element.removeAttribute('open')
    element.showModal()
    if (focused instanceof HTMLElement && element.contains(focused)) focused.focus()
    element.scrollTop = scrollTop
  }, [])

  return (
    <main id="main" tabIndex={-1} className="glow grow">
      <div className="dialog-behind pt-bar" inert="">
        {behind}
      </div>
      <div className="dialog-layer">
        <dialog
          ref={dialog}
          open
          aria-labelledby="page-title"
          onCancel={closeLink.onClick}
          className={`dialog ${wide ? 'max-w-3xl' : ''}`}
        >
          <div className="p-5 sm:p-9">
            <FormNotices forms={form} />
            <div className="mb-7 flex items-start justify-between gap-3">
              <div className="min-w-0">
                <h1 id="page-title" className="text-heading" {...focusOnLoad}>
                  {title}
                </h1>
                {subtitle && <p className="mt-2 text-muted">{subtitle}</p>}
              </div>
              <a {...closeLink} className="bar-item -mt-1.5 -mr-2">
                <X />
                <span className="sr-only">Close this dialog</span>
              </a>
            </div>
            <div className="grid grid-cols-1 gap-6">{children}</div>
          </div>
          <ToastSlot />
        </dialog>
      </div>
    </main>
  )
}
