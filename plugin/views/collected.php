<?php

defined('ABSPATH') || exit;

?>
<h3><?php esc_html_e('What is collected', 'care-audit'); ?></h3>
<ul>
    <li><?php esc_html_e('The site’s address, its certificate’s dates, and the versions of WordPress, PHP and the database', 'care-audit'); ?></li>
    <li><?php esc_html_e('The names and versions of plugins and themes', 'care-audit'); ?></li>
    <li><?php esc_html_e('Yes-or-no answers about settings and headers', 'care-audit'); ?></li>
    <li><?php esc_html_e('Counts, such as how many administrators there are, were added in the last 30 days, and use two-step sign-in', 'care-audit'); ?></li>
    <li><?php esc_html_e('The relative path and the kind of each file that needs a look. The scan opens files and archives on this site to tell their kind.', 'care-audit'); ?></li>
    <li><?php esc_html_e('The names of options and ids of posts that need a look, and the hosts that encoded scripts load from', 'care-audit'); ?></li>
    <li><?php esc_html_e('For up to 10 public pages, at desktop and phone width: which accessibility rules fail, how often, and where on the page', 'care-audit'); ?></li>
</ul>

<h3><?php esc_html_e('What is never sent', 'care-audit'); ?></h3>
<p><?php esc_html_e('User names, email addresses, post text, passwords, keys, file contents and absolute paths. Page titles and the markup of elements that fail are shown only here, to administrators.', 'care-audit'); ?></p>
<p><?php esc_html_e('A file’s path can still hold a person’s name. The plugin blanks email addresses and most of your users’ names in paths, but cannot recognize every name.', 'care-audit'); ?></p>
