import { X } from 'lucide-react'
import { useEffect, type ReactNode } from 'react'
import { focusOnLoad } from '../elements/focus-on-load'
import { ToastSlot } from '../elements/notice-box'
import { FormNotices } from '../form/form-notices'
import type { SiteForm } from '../form/use-site-form'
import { useCloseLink } from './close-dialog'
import { makeModal } from './make-modal'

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
  const closeLink = useCloseLink(closeTo)
  // For a dialog that React has drawn anew.
  useEffect(makeModal, [])

  return (
    <main id="main" tabIndex={-1} className="glow grow">
      <div className="dialog-behind pt-bar" inert="">
        {behind}
      </div>
      <div className="dialog-layer">
        <dialog open aria-labelledby="page-title" className={`dialog ${wide ? 'max-w-3xl' : ''}`}>
          <div className="p-5 sm:p-9">
            <FormNotices forms={form} />
            <div className="mb-7 flex items-start justify-between gap-3">
              <div className="min-w-0">
                <h1 id="page-title" className="text-heading" {...focusOnLoad}>
                  {title}
                </h1>
                {subtitle && <p className="mt-2 text-muted">{subtitle}</p>}
              </div>
              <a {...closeLink} data-close className="bar-item -mt-1.5 -mr-2">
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
