import { useEffect, useRef, type MouseEvent } from 'react'
import { ActionLink } from '../elements/links'
import { NoticeBox } from '../elements/notice-box'
import type { SiteForm } from './use-site-form'

function goToField(event: MouseEvent, id: string) {
  const field = document.getElementById(id)
  if (!field) return
  event.preventDefault()
  field.focus({ preventScroll: true })
  // Centered, so that its label and its message are in view too.
  field.scrollIntoView({ block: 'center' })
}

export function ErrorSummary({ problem }: { problem: NonNullable<SiteForm['problem']> }) {
  const { notice, errors, round } = problem
  const box = useRef<HTMLDivElement>(null)

  useEffect(() => {
    // Round 0 came from the server, with its title and `autofocus` already in place.
    if (round === 0) return
    document.title = document.title.replace(/^(Error: )?/, notice.tone === 'error' ? 'Error: ' : '')
    box.current?.focus()
  }, [round, notice.tone])

  const toastText = notice.text ?? errors.map(({ message }) => message).join(', ')
  return (
    <NoticeBox key={round} ref={box} notice={notice} toastText={toastText} isInserted={round > 0}>
      {errors.length > 0 && (
        <ul>
          {errors.map(({ id, message }) => (
            <li key={id}>
              <ActionLink
                href={`#${id}`}
                onClick={(event) => goToField(event, id)}
                className="font-medium text-danger underline"
              >
                {message}
              </ActionLink>
            </li>
          ))}
        </ul>
      )}
    </NoticeBox>
  )
}
