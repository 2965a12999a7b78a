<?php

use CareAudit\Admin\Form;
use CareAudit\Admin\Screen;
use CareAudit\Pairing;

defined('ABSPATH') || exit;

?>
<div class="care-audit-card">
    <h2><?php esc_html_e('Before anything is sent', 'care-audit'); ?></h2>
    <p><?php esc_html_e('The scan only reads: it changes no file, setting or post. Nothing leaves this site until you agree.', 'care-audit'); ?></p>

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

    <h3><?php esc_html_e('Who gets it', 'care-audit'); ?></h3>
    <?php Screen::view('recipient'); ?>
    <p>
        <?php esc_html_e('Whichever way you agree, the scan asks wordpress.org about your versions of WordPress, plugins and themes, as update checks do.', 'care-audit'); ?>
        <a href="<?php echo esc_url(Pairing::url('/privacy')); ?>"><?php esc_html_e('Read the privacy notice', 'care-audit'); ?></a>
    </p>

    <?php Form::open('care-audit-consent', null); ?>
        <?php Screen::view('code-field'); ?>
        <p class="care-audit-actions">
            <?php Form::button('start', __('Agree, scan and send', 'care-audit'), true); ?>
            <?php Form::button('preview', __('Agree to scan, but let me read it first', 'care-audit')); ?>
        </p>
    </form>
</div>
