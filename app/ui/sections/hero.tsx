import type { ReactNode } from 'react'
import { Breadcrumbs, type Trail } from '../layout/breadcrumbs'

type Props = {
  trail?: Trail
  eyebrow?: string
  title: ReactNode
  lede: ReactNode
  actions?: ReactNode
  art?: ReactNode
  /** Behind a dialog, the page's one h1 is the dialog's. */
  isBehindDialog?: boolean
}

export function Hero({ trail, eyebrow, title, lede, actions, art, isBehindDialog }: Props) {
  const Title = isBehindDialog ? 'p' : 'h1'
  return (
    <div className="wrap relative pt-4 pb-14 sm:pb-20">
      {trail && <Breadcrumbs trail={trail} />}
      <div
        className={`grid grid-cols-1 items-center gap-12 ${trail ? 'pt-6 sm:pt-12' : 'pt-8 sm:pt-16'} ${art ? 'lg:grid-cols-[11fr_9fr] lg:gap-16' : ''}`}
      >
        <div className="max-w-4xl">
          {eyebrow && <p className="eyebrow mb-5">{eyebrow}</p>}
          <Title className="text-display text-balance">{title}</Title>
          <p className="mt-6 max-w-2xl text-lede text-muted">{lede}</p>
          {actions && (
            <div className="mt-9 flex flex-col gap-3 sm:flex-row sm:flex-wrap">{actions}</div>
          )}
        </div>
        {art}
      </div>
    </div>
  )
}
