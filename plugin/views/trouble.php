<?php

use CareAudit\Admin\Form;
use CareAudit\Admin\Screen;
use CareAudit\Admin\Trouble;
use CareAudit\Care\Connection;
use CareAudit\Pairing;
use CareAudit\Scan;

defined('ABSPATH') || exit;

$connection = Connection::current();
$trouble = Trouble::of($connection);
if ($trouble === null) {
    return;
}
// The provider's words end with where to go. Only its own addresses become links.
$providerUrl = esc_html(($connection === null ? Pairing::recipient() : $connection->recipient())->url);
$detail = preg_replace('~' . preg_quote($providerUrl, '~') . '/[\w/-]+$~D', '<a href="$0">$0</a>', esc_html($trouble->detail));
$cronLine = sprintf("*/5 * * * * curl -fsSL '%s' >/dev/null", site_url('wp-cron.php'));
$addCron = __('Ask your host to add this line to the server’s crontab:', 'care-audit');
$resumes = __('This site checks in daily, and resumes by itself once it is covered. After 30 days paused, the connection ends.', 'care-audit');
$advice = [
    Trouble::ENDED => __('To have them again, connect this site again. That may need a new pairing code.', 'care-audit'),
    Trouble::COPY => __('If this is a staging site or another copy, say so: the connection is forgotten here, and the live site keeps it. If the site itself has moved, it keeps its history once the new address is confirmed.', 'care-audit'),
    Trouble::MOVING => __('Someone on the team has to confirm the new address in their account. This site asks every hour whether they have.', 'care-audit'),
    Trouble::OVER_LIMIT => $resumes,
    Trouble::NO_CARE => $resumes,
    /* translators: 1: date and time, 2: web address. */
    Trouble::FAILING => $connection === null ? '' : sprintf(__('The next try is on %1$s. If this goes on, ask your host to allow outgoing requests to %2$s.', 'care-audit'), Screen::time($connection->retryAt), $connection->recipient()->url),
    Trouble::REFUSED => __('That scan will not be sent again. A new one is due within a day. If it fails too, install the latest plugin from your account, or contact support.', 'care-audit'),
    Trouble::CRON_OFF => __('DISABLE_WP_CRON is set, and no cron job has run this plugin yet. If your host already runs one, this message goes after its next run.', 'care-audit') . " $addCron",
    Trouble::OVERDUE => (Trouble::isCronOff()
        ? __('DISABLE_WP_CRON is set, and no cron job has run the work that was due over an hour ago.', 'care-audit')
        : __('Work has been due for over an hour. WP-Cron runs only when the site has visitors and can reach itself.', 'care-audit')) . " $addCron",
    /* translators: %s: length of time, such as "2 days". */
    Trouble::RAN_LATE => sprintf(__('The last work waited %s for it. Without a cron job, WP-Cron runs only when the site has a visitor.', 'care-audit'), human_time_diff(time() - ($connection->lateBy ?? 0))) . " $addCron",
][$trouble->kind];
$retryLabel = [
    Trouble::MOVING => __('Check now', 'care-audit'),
    Trouble::OVER_LIMIT => __('Check now', 'care-audit'),
    Trouble::NO_CARE => __('Check now', 'care-audit'),
    Trouble::FAILING => __('Try now', 'care-audit'),
][$trouble->kind] ?? null;

?>
<div class="care-audit-card care-audit-warning" data-trouble="<?php echo esc_attr($trouble->kind); ?>">
    <h2><?php echo esc_html($trouble->title()); ?></h2>
    <?php if ($trouble->detail !== '') : ?>
        <p class="care-audit-said"><?php echo $detail; ?></p>
    <?php endif; ?>
    <?php if ($trouble->kind === Trouble::COPY && $connection->site !== '') : ?>
        <dl class="care-audit-facts">
            <dt><?php esc_html_e('Connected as', 'care-audit'); ?></dt>
            <dd><?php echo esc_html(ltrim($connection->site, '/')); ?></dd>
            <dt><?php esc_html_e('Now at', 'care-audit'); ?></dt>
            <dd><?php echo esc_html(ltrim(Scan::site(), '/')); ?></dd>
            <dt><?php esc_html_e('Results go to', 'care-audit'); ?></dt>
            <dd><?php echo esc_html($connection->recipient()->describe()); ?></dd>
        </dl>
    <?php endif; ?>
    <p><?php echo esc_html($advice); ?></p>
    <?php if (in_array($trouble->kind, [Trouble::CRON_OFF, Trouble::OVERDUE, Trouble::RAN_LATE], true)) : ?>
        <p><code class="care-audit-command"><?php echo esc_html($cronLine); ?></code></p>
    <?php elseif ($trouble->kind !== Trouble::REFUSED) : ?>
        <?php Form::open('care-audit-trouble', null); ?>
            <p class="care-audit-actions">
                <?php if ($trouble->kind === Trouble::COPY) : ?>
                    <?php Form::button('forget', __('This is a copy', 'care-audit')); ?>
                    <?php Form::button('move', __('This site has moved', 'care-audit')); ?>
                <?php elseif ($trouble->kind === Trouble::ENDED) : ?>
                    <a class="button button-primary" href="<?php echo esc_url(Screen::connectUrl()); ?>"><?php esc_html_e('Connect again', 'care-audit'); ?></a>
                    <?php Form::button('dismiss', __('Stay disconnected', 'care-audit')); ?>
                <?php else : ?>
                    <?php Form::button('retry', $retryLabel, true); ?>
                <?php endif; ?>
                <?php if ($trouble->kind !== Trouble::COPY && $connection !== null && !$connection->isAtHome()) : ?>
                    <?php Form::button('forget', __('This is a copy', 'care-audit')); ?>
                <?php endif; ?>
            </p>
        </form>
    <?php endif; ?>
</div>
