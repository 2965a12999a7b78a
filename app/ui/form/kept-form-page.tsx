import type { KeptForm } from '~/platform/forms/kept-form'
import { sentenceCase } from '~/platform/text'
import { NoticeBox } from '../elements/notice-box'
import { Breadcrumbs } from '../layout/breadcrumbs'
import { Main } from '../layout/page'
import { PostForm } from './post-form'

/** Holds a signed-out post until it is sent again. It shows only what was posted. */
export function KeptFormPage({ result, notice, labels, verb }: KeptForm) {
  const typed = (result.initialValue ?? {}) as Record<string, string | undefined>
  const hidden = Object.keys(typed).filter((name) => !(name in labels))
  return (
    <Main>
      <div className="wrap max-w-xl pt-4 pb-20 sm:pb-28">
        <Breadcrumbs trail={[`Sign in to ${verb}`]} />
        <div className="pt-4 sm:pt-8">
          <NoticeBox notice={notice} />
        </div>
        <h1 className="text-title">{`Sign in to ${verb}`}</h1>
        <PostForm className="mt-8 grid grid-cols-1 gap-5">
          {hidden.map((name) => (
            <input key={name} type="hidden" name={name} value={typed[name] ?? ''} />
          ))}
          {Object.entries(labels).map(([name, label]) => (
            <div key={name} className="flex flex-col gap-1.5">
              <label htmlFor={`kept-${name}`} className="font-medium">
                {label}
              </label>
              <textarea
                id={`kept-${name}`}
                name={name}
                rows={6}
                defaultValue={typed[name]}
                className="input"
              />
            </div>
          ))}
          <button type="submit" className="btn btn-primary">
            {sentenceCase(verb)}
          </button>
        </PostForm>
      </div>
    </Main>
  )
}
