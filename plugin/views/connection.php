<?php

use CareAudit\Admin\Form;
use CareAudit\Admin\Screen;
use CareAudit\Care\Connection;
use CareAudit\Pairing;
use CareAudit\Scan;

defined('ABSPATH') || exit;

$connection = Connection::current();
if ($connection === null) {
    return;
}
$recipient = $connection->recipient();
$last = $connection->lastScan;
$scheduled = Scan::scheduled();
$often = [1 => __('Every day', 'care-audit'), 7 => __('Every week', 'care-audit')][$connection->everyDays]
    /* translators: %d: number of days. */
    ?? sprintf(__('Every %d days', 'care-audit'), $connection->everyDays);
if ($connection->endsAt !== null) {
    /* translators: 1: how often, such as "Every day", 2: date and time. */
    $often = sprintf(__('%1$s, until the trial ends on %2$s', 'care-audit'), $often, Screen::time($connection->endsAt));
}
if ($connection->pause !== '') {
    $next = __('Paused', 'care-audit');
} elseif ($scheduled !== null) {
    $next = $scheduled->phase === Scan::COLLECTING ? __('Under way', 'care-audit') : __('Taken, and waiting to be delivered', 'care-audit');
} else {
    $next = $connection->scanAt > time() ? Screen::time($connection->scanAt) : __('Due now, at the next run of WP-Cron', 'care-audit');
}
/* translators: 1: provider's name, 2: provider's web address, 3: email address, name or description of a recipient. */
$goesTo = __('%1$s (%2$s) and %3$s', 'care-audit');

?>
<div class="care-audit-card" id="care-audit-connection">
    <h2><?php echo $connection->pause === '' ? esc_html__('This site is connected', 'care-audit') : esc_html__('This site is connected, but paused', 'care-audit'); ?></h2>
    <dl class="care-audit-facts">
        <dt><?php esc_html_e('Results go to', 'care-audit'); ?></dt>
        <dd><?php echo esc_html(sprintf($goesTo, $recipient->provider, $recipient->url, $recipient->describe())); ?></dd>
        <dt><?php esc_html_e('Schedule', 'care-audit'); ?></dt>
        <dd><?php echo esc_html($often); ?></dd>
        <dt><?php esc_html_e('Next scan', 'care-audit'); ?></dt>
        <dd><?php echo esc_html($next); ?></dd>
        <dt><?php esc_html_e('Last result', 'care-audit'); ?></dt>
        <dd>
            <?php if ($last === null) : ?>
                <?php esc_html_e('None since connecting', 'care-audit'); ?>
            <?php else : ?>
                <?php /* translators: %s: date and time. */ ?>
                <?php echo esc_html(sprintf($last['isScheduled'] ? __('Scheduled scan of %s:', 'care-audit') : __('Manual scan of %s:', 'care-audit'), Screen::time($last['at']))); ?>
                <?php echo $last['isChanged'] ? esc_html__('a new report.', 'care-audit') : esc_html__('nothing had changed.', 'care-audit'); ?>
                <br><a href="<?php echo esc_url($last['reportUrl']); ?>" rel="noreferrer"><?php esc_html_e('Read the latest report', 'care-audit'); ?></a>
            <?php endif; ?>
        </dd>
    </dl>
    <?php if (!$recipient->isPaired() && Pairing::code() !== '') : ?>
        <?php /* translators: %s: email address, name or description of a recipient. */ ?>
        <p><?php echo esc_html(sprintf(__('The plugin now has another pairing code, for %s. The connection does not use it. To send scheduled scans there, disconnect and connect again.', 'care-audit'), Pairing::recipient()->describe())); ?></p>
    <?php endif; ?>
    <?php Form::open('care-audit-disconnect', null); ?>
        <p class="care-audit-actions">
            <?php if ($connection->accountUrl !== '') : ?>
                <a class="button" href="<?php echo esc_url($connection->accountUrl); ?>" rel="noreferrer"><?php esc_html_e('Open the site’s history', 'care-audit'); ?></a>
            <?php endif; ?>
            <?php Form::button('disconnect', __('Disconnect', 'care-audit')); ?>
        </p>
    </form>
    <p class="care-audit-hint"><?php esc_html_e('Disconnecting ends scheduled scans and alerts. It deletes the provider’s list of this site’s software, and all that the plugin stored here, such as a typed pairing code or an unsent scan. Reports stay with the provider.', 'care-audit'); ?></p>
</div>
