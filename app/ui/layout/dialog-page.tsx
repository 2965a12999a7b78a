import { X } from 'lucide-react'
import { useEffect, useRef, type ReactNode, type SyntheticEvent } from 'react'
import { returnPath } from '~/platform/http/return-path'
import { focusOnLoad } from '../elements/focus-on-load'
import { ToastSlot } from '../elements/notice'
import { dialogOpener } from '../enhance/dialog-opener'
import { FormNotices } from '../form/form-notices'
import type { SiteForm } from '../form/use-site-form'

type Props = {
  form?: SiteForm | SiteForm[]
  title: string
  subtitle?: ReactNode
  /** Where closing leads when no link on this site opened the dialog. */
  closeTo: string
  /** The page that shows, dimmed, behind the dialog when scripts run. */
  behind?: ReactNode
  wide?: boolean
  children: ReactNode
}

/** A dialog with a URL of its own. With no script it is simply the page. */
export function DialogPage({ form, title, subtitle, closeTo, behind, wide, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null)

  useEffect(() => {
    const element = dialog.current
    if (!element || element.matches(':modal')) return
    const focused = document.activeElement
    element.removeAttribute('open')
    element.showModal()
    if (focused instanceof HTMLElement && element.contains(focused)) focused.focus()
  }, [])

  function close(event: SyntheticEvent) {
    event.preventDefault()
    const opener = returnPath(dialogOpener()?.page, closeTo)
    location.assign(opener === location.pathname + location.search ? closeTo : opener)
  }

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
          onCancel={close}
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
              <a href={closeTo} onClick={close} className="bar-item -mt-1.5 -mr-2">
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

/** Spread on a link to a dialog's URL, so that focus comes back to it when the dialog closes. */
export const opensDialog = { 'aria-haspopup': 'dialog' } as const
