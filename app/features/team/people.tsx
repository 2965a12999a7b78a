import { ChevronDown, Mail, UserRound } from 'lucide-react'
import { PostButton } from '~/ui/form/post-button'
import type { Team } from './load-team.server'

const ACTION = '/account/team/change'

type Member = Team['members'][number]

type Choice = [name: string, label: string, effect: string]

function choicesFor({ isYou, isOwner }: Member, { mayManage, members }: Team): Choice[] {
  if (isYou) {
    const leave: Choice = [
      'remove',
      'Leave the Organization',
      'You keep your account. Its sites and reports stay here.',
    ]
    return members.length > 1 ? [leave] : []
  }
  if (!mayManage) return []
  const promotions: Choice[] = [
    ['make-owner', 'Make an Owner', 'They handle billing and the team with you.'],
    ['hand-over', 'Hand Over', 'They become an owner, and you become a member.'],
  ]
  const demotion: Choice = [
    'make-member',
    'Make a Member',
    'They no longer handle billing or the team.',
  ]
  return [
    ...(isOwner ? [demotion] : promotions),
    [
      'remove',
      'Remove',
      'They lose access at once, and their links and pairing codes end. Sites that they added stay connected.',
    ],
  ]
}

function MemberRow({ member, team }: { member: Member; team: Team }) {
  const { id, email, isOwner, isYou } = member
  const choices = choicesFor(member, team)
  return (
    <li className="flex gap-4 py-4 last:pb-0">
      <span className="icon-tile max-sm:hidden">
        <UserRound />
      </span>
      <div className="min-w-0 grow">
        <p className="flex min-h-11 flex-wrap items-center gap-x-3">
          <span className="min-w-0 font-semibold wrap-anywhere">{email}</span>{' '}
          <span className={`badge ${isOwner ? 'text-accent' : 'text-muted'}`}>
            {isOwner ? 'Owner' : 'Member'}
          </span>{' '}
          {isYou && <span className="text-small text-muted">You</span>}
        </p>
        {choices.length > 0 && (
          <details className="group">
            <summary className="link-action cursor-pointer list-none text-small">
              Change access<span className="sr-only"> for {email}</span>
              <ChevronDown className="group-open:rotate-180" />
            </summary>
            <ul className="mt-1 grid grid-cols-1 gap-4 rounded-xl border border-line bg-raised p-4">
              {choices.map(([name, label, effect]) => (
                <li
                  key={name}
                  className="grid grid-cols-1 items-center gap-x-4 gap-y-2 sm:grid-cols-[1fr_auto]"
                >
                  <p className="text-small text-muted">{effect}</p>
                  <PostButton action={ACTION} name={name} value={id}>
                    {label}
                    <span className="sr-only">: {email}</span>
                  </PostButton>
                </li>
              ))}
            </ul>
          </details>
        )}
      </div>
    </li>
  )
}

function InvitationRow({ id, email, isExpired, expires }: Team['invitations'][number]) {
  return (
    <li className="flex flex-wrap items-center gap-4 py-4 last:pb-0">
      <span className="icon-tile max-sm:hidden">
        <Mail />
      </span>
      <div className="min-w-0 grow basis-48">
        <p className="font-semibold wrap-anywhere">{email}</p>
        <p className="text-small text-muted">
          {isExpired
            ? `The invitation expired on ${expires}. Invite them again.`
            : `Invited. The link lasts until ${expires}.`}
        </p>
      </div>
      <PostButton action={ACTION} name="withdraw" value={id}>
        Withdraw<span className="sr-only"> the invitation to {email}</span>
      </PostButton>
    </li>
  )
}

export function People({ team }: { team: Team }) {
  return (
    <section className="card">
      <h2 className="text-heading wrap-anywhere">People in {team.name}</h2>
      <ul className="mt-2 divide-y divide-line">
        {team.members.map((member) => (
          <MemberRow key={member.id} member={member} team={team} />
        ))}
        {team.invitations.map((invitation) => (
          <InvitationRow key={invitation.id} {...invitation} />
        ))}
      </ul>
    </section>
  )
}
