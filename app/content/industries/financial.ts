import { hourlyBackups, type Industry } from './industry'

export const financial: Industry = {
  slug: 'financial',
  name: 'Financial',
  title: 'WordPress Security for Financial Services',
  description:
    'Managed WordPress security for banks, advisers and lenders: script monitoring, approved changes and records that support PCI DSS, SOX, SEC and FINRA duties.',
  mailSubject: 'Inquiry - Financial Services',
  lede: 'Your public site is where customers click Sign in, so whoever controls it can decide where their passwords go. We put it under the same change control and oversight that you expect of your other systems.',
  summary: {
    challenges: [
      'Hijacked login links and payment scripts',
      'Unapproved edits to rates and disclosures',
      'Examiner questions about vendors',
    ],
    solutions: [
      'Script inventory and tamper alerts',
      'Approval recorded for every release',
      'Evidence organized for examinations',
    ],
  },
  caseStudy: {
    title: 'A lender accounts for every script on its payment page',
    description:
      'Consider a lender whose marketing tags also load on the page where borrowers pay. We would list each script, remove those with no business reason to be there and set up change alerts for the ones its compliance team approves.',
  },
  comparison: [
    {
      problem: 'Anyone with tag manager access can add code beside a card form.',
      solution: 'Payment pages load only scripts that someone has justified and authorized.',
    },
    {
      problem: 'The online banking link can be redirected with one stolen editor password.',
      solution: 'Editors use two-factor sign-in, and a changed destination raises an alarm.',
    },
    {
      problem: 'Rates and disclosures are overwritten with no trace of who signed off.',
      solution: 'Drafting and publishing are separate roles, with a history of both.',
    },
    {
      problem: 'Old loan inquiries pile up in the WordPress database.',
      solution: 'Applications pass to your system of record and the web copies are purged.',
    },
    {
      problem: 'An examination request sets off a week of collecting screenshots.',
      solution: 'Access reviews and patch records are already sorted by period.',
    },
  ],
  challenges: [
    {
      title: 'Skimming in the customer’s browser',
      challenge:
        'PCI DSS 4.0.1 requirements 6.4.3 and 11.6.1, mandatory since March 31, 2025, call for authorized payment page scripts and tamper detection. Which apply to you depends on how you take cards.',
      solution:
        'We keep the script inventory, watch page content and security headers for changes, and help your assessor confirm the scope.',
    },
    {
      title: 'Web pages are regulated communications',
      challenge:
        'Broker-dealers and investment advisers must supervise and retain what they tell the public, and WordPress revisions can be edited away.',
      solution:
        'We configure review before publication and connect the site to the archive that your compliance department has chosen.',
    },
    {
      title: 'Customer information outside the core',
      challenge:
        'Prequalification and contact forms collect income, account numbers and identity details that your data map may not show.',
      solution:
        'We trace each field to where it is stored or emailed, then cut collection and retention to what the process requires.',
    },
    {
      title: 'Third-party risk',
      challenge:
        'Outsourcing website work does not outsource your accountability for it, and examiners will ask how you oversee the provider.',
      solution:
        'We set out responsibilities, access and incident notification in writing, and report against them for your vendor file.',
    },
  ],
  features: [
    {
      title: '99.9% uptime',
      description:
        'Customers can find the sign-in page and your fraud hotline when they need them.',
    },
    {
      title: '24/7/365 monitoring',
      description:
        'Scripts, redirects and privileged accounts remain under watch after the markets close.',
    },
    hourlyBackups(
      'Copies held for 90 days support recovery and investigation, alongside your longer-term regulatory archive.',
    ),
    {
      title: 'Approved updates',
      description:
        'Calculators and application forms are tested in staging, then updated in scheduled windows outside your quarter-end freeze.',
    },
    {
      title: 'Compliance documentation',
      description:
        'Each change carries its request, test result and approver, ready for internal audit to sample.',
    },
    {
      title: 'Privileged access reviews',
      description:
        'You receive the list of who can publish or administer, so managers can confirm or revoke each right.',
    },
  ],
  frameworks: [
    {
      name: 'PCI DSS',
      support:
        'We support your assessment with patch records, a payment page script inventory and change detection. Validation is between you, your acquirer and your assessor.',
    },
    {
      name: 'SOX',
      support:
        'If the site is within your IT general controls, we provide evidence of access management, change approval and separation of duties.',
    },
    {
      name: 'SEC rules',
      support:
        'We support Regulation S-P safeguards for information collected on the site, and supply incident facts for your own disclosure decisions.',
    },
    {
      name: 'FINRA rules',
      support:
        'Publishing approvals and exports help you meet Rule 2210 on public communications and Rule 4511 on books and records.',
    },
    {
      name: 'SOC 2',
      support:
        'We contribute website monitoring and incident records covering the period of your own examination.',
    },
  ],
  costs: [
    {
      figure: '$5.97M',
      label: 'Average cost of a data breach in financial services',
      source: 'IBM Cost of a Data Breach Report, 2022',
    },
    {
      figure: '$100,000–$10M+',
      label: 'Range of fines from financial regulators',
      source: 'Industry estimate',
    },
    {
      figure: '20–40%',
      label: 'Customers who may move their accounts after a breach',
      source: 'Industry estimate',
    },
  ],
  relatedGuides: [
    'wordpress-security-best-practices',
    'managed-wordpress-security-vs-wordfence',
    'wordpress-update-management-service',
  ],
  closing: {
    title: 'See the findings before an examiner does',
    text: 'Request a free audit of your public site. It gives your risk committee a ranked list of exposures and the work needed to close them.',
  },
}
