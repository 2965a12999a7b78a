<?php

use CareAudit\Admin\Form;
use CareAudit\Admin\Screen;
use CareAudit\Pairing;

defined('ABSPATH') || exit;

/* translators: %s: provider's name. */
$keeps = sprintf(__('What %s keeps, and for how long', 'care-audit'), Pairing::provider());

?>
<div class="care-audit-card">
    <h2><?php esc_html_e('Before this site stays connected', 'care-audit'); ?></h2>
    <p><?php esc_html_e('A connected site scans itself and sends the results without asking each time, until you or the provider disconnect it. Scans only read, and add nothing to your visitors’ pages.', 'care-audit'); ?></p>

    <h3><?php esc_html_e('What is sent, and how often', 'care-audit'); ?></h3>
    <ul>
        <li><?php esc_html_e('A scan now, and then every day, every week or every 28 days, as your plan or trial sets', 'care-audit'); ?></li>
        <li><?php esc_html_e('A daily check-in with the site’s address. The provider sends this plugin nothing but a schedule, and never calls the site.', 'care-audit'); ?></li>
        <li><?php esc_html_e('With each scan, questions to wordpress.org about your versions of WordPress, plugins and themes', 'care-audit'); ?></li>
    </ul>
    <details class="care-audit-fold">
        <summary><?php esc_html_e('What a scan holds', 'care-audit'); ?></summary>
        <?php Screen::view('collected'); ?>
    </details>

    <h3><?php echo esc_html($keeps); ?></h3>
    <dl class="care-audit-facts">
        <dt><?php esc_html_e('The list of installed software', 'care-audit'); ?></dt>
        <dd><?php esc_html_e('Names, versions and whether each is active, as of the latest scan, to match against newly disclosed vulnerabilities. Deleted when the site is disconnected or removed, or care lapses.', 'care-audit'); ?></dd>
        <dt><?php esc_html_e('Reports and history', 'care-audit'); ?></dt>
        <dd><?php esc_html_e('A report when something changed, which lists the software too, each scan’s date and grade, and when each finding opened and closed. Kept until the site or its organization is deleted. With no account, kept until the provider deletes the request for this plugin.', 'care-audit'); ?></dd>
        <dt><?php esc_html_e('Monthly summaries', 'care-audit'); ?></dt>
        <dd><?php esc_html_e('Kept until the organization is deleted.', 'care-audit'); ?></dd>
    </dl>

    <h3><?php esc_html_e('Who is told', 'care-audit'); ?></h3>
    <?php Screen::view('recipient'); ?>
    <p>
        <?php esc_html_e('The provider, the account’s owners and other members who want alerts get an email about a new critical or high finding, a newly disclosed flaw in installed software, or a site that has gone silent. With no account, the person who asked for the plugin does.', 'care-audit'); ?>
        <a href="<?php echo esc_url(Pairing::url('/privacy')); ?>"><?php esc_html_e('Read the privacy notice', 'care-audit'); ?></a>
    </p>

    <?php Form::open('care-audit-connect', null, [Screen::CONNECT => 1]); ?>
        <?php Screen::view('code-field'); ?>
        <p class="care-audit-actions">
            <?php Form::button('connect', __('Agree and stay connected', 'care-audit'), true); ?>
            <a class="button" href="<?php echo esc_url(Screen::url()); ?>"><?php esc_html_e('Not now', 'care-audit'); ?></a>
        </p>
    </form>
</div>
