export const PLUGIN_CONSENT =
  'The plugin sends us nothing until an administrator of your site agrees, and they can read the exact data first.'

export const pluginSends = [
  'the site’s address, its certificate’s dates, and the versions of WordPress, PHP and the database',
  'the names and versions of plugins and themes, and whether each is active',
  'yes-or-no answers about settings and headers',
  'counts, such as how many administrators there are, were added in the last 30 days, and use two-step sign-in',
  'the relative path and the kind of each file that needs a look, for which it opens files and archives on your site',
  'the names of options and ids of posts that need a look, and the hosts that encoded scripts load from',
  'for up to 10 public pages, at desktop and phone width, which accessibility rules fail, how often, and where the elements are: their tags, their positions, and classes or ids made only of common words such as “menu”',
]

export const pluginNeverSends = [
  'user names',
  'email addresses',
  'post text',
  'passwords',
  'keys',
  'file contents',
  'absolute paths',
]

export const PLUGIN_FILE_NAMES =
  'A file’s path can still hold a person’s name. The plugin blanks email addresses and most of your users’ names in paths, but cannot recognize every name.'

export const PLUGIN_REMOVAL = 'Deleting the plugin deletes all that it stored on your site.'

export const REPORT_READERS =
  'Our staff and your organization’s members can read a report, once they have signed in. Until you have an account, so can anyone who has its link.'
