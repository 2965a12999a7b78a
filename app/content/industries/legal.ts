import { hourlyBackups, type Industry } from './industry'

export const legal: Industry = {
  slug: 'legal',
  name: 'Legal',
  title: 'WordPress Security for Law Firms',
  description:
    'Managed WordPress security for law firms: confidential intake forms, protection for your firm’s name, and records that support your duties under ABA rules.',
  mailSubject: 'Inquiry - Legal',
  lede: 'People tell your contact form things they have told no one else. We protect those messages and the site that carries your name, and document the reasonable efforts that professional rules ask of you.',
  summary: {
    challenges: [
      'Confidential details in intake forms',
      'Impersonation and payment fraud',
      'Client and insurer security reviews',
    ],
    solutions: [
      'Minimal intake data, promptly removed',
      'Monitored profiles and payment pages',
      'A written record of your safeguards',
    ],
  },
  caseStudy: {
    title: 'A firm discovers years of inquiries in its form plugin',
    description:
      'Say a family law practice learns that its former marketing agency can still read every consultation request. We would close that access, move the entries into the firm’s intake system and set the website to delete new ones after delivery.',
  },
  comparison: [
    {
      problem: 'Prospective clients’ stories are readable by every site administrator.',
      solution: 'Intake goes to designated staff and does not linger on the web server.',
    },
    {
      problem: 'A past agency still holds the keys to the site and the domain.',
      solution: 'The firm owns each account, and outside access has an end date.',
    },
    {
      problem: 'Injected spam appears under a partner’s name in search results.',
      solution: 'Content and file scans look for pages that the firm never wrote.',
    },
    {
      problem: 'Retainer payment instructions could be altered without anyone noticing.',
      solution: 'Edits to those pages are reported to the person you nominate.',
    },
    {
      problem: 'The cyber insurance application is answered from memory.',
      solution: 'Answers about the website come from current, dated records.',
    },
  ],
  challenges: [
    {
      title: 'Duties that begin before engagement',
      challenge:
        'Model Rule 1.18 protects information from prospective clients, even when no representation follows. A free-text box invites them to share far more than a conflict check needs.',
      solution:
        'We shorten the form, place your disclaimer ahead of the fields and keep message contents out of notification emails and analytics.',
    },
    {
      title: 'Fraud that borrows your reputation',
      challenge:
        'Closings, settlements and retainers make a firm’s identity valuable to anyone who wants to redirect a wire.',
      solution:
        'We protect attorney profiles and contact details from tampering, and review registrar locks and email authentication with your IT provider.',
    },
    {
      title: 'Supervising outside vendors',
      challenge:
        'Model Rule 5.3 expects reasonable efforts to oversee nonlawyer assistance, which includes the people who run your website.',
      solution:
        'We work through named accounts under written confidentiality terms and give the responsible partner a plain account of what was done.',
    },
    {
      title: 'Knowing what an intruder saw',
      challenge:
        'ABA Formal Opinion 483 addresses monitoring for breaches and telling affected clients. Without logs, a firm cannot say whose information was reached.',
      solution:
        'We preserve logs and a copy of the affected site before cleanup, then build a timeline from which your counsel can decide on notice.',
    },
  ],
  features: [
    {
      title: '99.9% uptime',
      description: 'Someone who needs a lawyer tonight can still reach your intake page.',
    },
    {
      title: '24/7/365 monitoring',
      description:
        'Sign-ins and site changes are watched while your attorneys are in court or asleep.',
    },
    hourlyBackups(
      'Articles, biographies and settings can be rolled back across 90 days; tell us when a legal hold calls for longer.',
    ),
    {
      title: 'Updates without lost inquiries',
      description:
        'We send a test intake through staging before each release and deploy in scheduled windows outside office hours.',
    },
    {
      title: 'Compliance documentation',
      description:
        'A current summary of safeguards helps you respond to outside counsel guidelines and insurance renewals.',
    },
    {
      title: 'Intake protection',
      description:
        'Encrypted submission, private attachments and automatic deletion reduce what there is to expose.',
    },
  ],
  frameworks: [
    {
      name: 'ABA Model Rules 1.1 and 1.6',
      support:
        'Our reports help you understand the technology’s risks and show reasonable efforts against unauthorized disclosure. Your own jurisdiction’s rules govern.',
    },
    {
      name: 'ABA Model Rules 1.18 and 5.3',
      support:
        'Restricted intake and a reviewable work log support your duties to prospective clients and your supervision of vendors.',
    },
    {
      name: 'ISO 27001',
      support:
        'When corporate clients expect the firm to follow this standard, we prepare the website’s part of the asset register and risk treatment plan.',
    },
  ],
  costs: [
    {
      figure: '$500,000–$5M+',
      label: 'Range of legal claims after client information is exposed',
      source: 'Industry estimate',
    },
    {
      figure: '$100–$500',
      label: 'Notification cost for each affected client',
      source: 'Industry estimate',
    },
    {
      figure: '25–100%',
      label: 'Possible rise in insurance premiums',
      source: 'Industry estimate',
    },
    {
      figure: '20–50%',
      label: 'Clients who may take their matters elsewhere',
      source: 'Industry estimate',
    },
  ],
  relatedGuides: [
    'wordpress-security-from-hackers',
    'fix-wordpress-malware-infection',
    'wordpress-maintenance-checklist-business',
  ],
  closing: {
    title: 'Do the due diligence on your own website',
    text: 'Our free audit needs no client files or matter details. It tells the managing partner what is exposed and what to address first.',
  },
}
