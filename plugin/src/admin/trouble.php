<?php

namespace CareAudit\Admin;

use CareAudit\Care\Connection;
use CareAudit\Care\Cron;
use CareAudit\Care\Protocol;
use CareAudit\Store;

defined('ABSPATH') || exit;

/** What stands in the way of scheduled scans. views/trouble.php says what to do about each. */
final class Trouble
{
    public const ENDED = 'ended';
    public const COPY = 'copy';
    public const MOVING = 'moving';
    public const OVER_LIMIT = 'over-limit';
    public const NO_CARE = 'no-care';
    public const FAILING = 'failing';
    public const REFUSED = 'refused';
    public const CRON_OFF = 'cron-off';
    public const OVERDUE = 'overdue';
    public const RAN_LATE = 'ran-late';

    public string $kind;
    /** The provider's or the network's own words. */
    public string $detail;

    private function __construct(string $kind, string $detail = '')
    {
        $this->kind = $kind;
        $this->detail = $detail;
    }

    public static function register(): void
    {
        add_action(is_multisite() ? 'network_admin_notices' : 'admin_notices', [self::class, 'printNotice']);
    }

    public static function of(?Connection $connection): ?self
    {
        if ($connection === null) {
            $ending = Store::read(Store::ENDING);
            return $ending === null ? null : new self(self::ENDED, $ending['message']);
        }
        $said = $connection->pause === '' ? '' : $connection->pauseMessage;
        if ($connection->isCopy()) {
            return new self(self::COPY, $said);
        }
        // The first attempt counts as a failure while it is in flight.
        if ($connection->failure !== '' || $connection->failures > 1) {
            return new self(self::FAILING, $connection->failure);
        }
        if ($connection->isMoving()) {
            return new self(self::MOVING, $said);
        }
        if (in_array($connection->pause, [Protocol::OVER_LIMIT, Protocol::NO_CARE], true)) {
            return new self($connection->pause === Protocol::OVER_LIMIT ? self::OVER_LIMIT : self::NO_CARE, $said);
        }
        if ($connection->overdueBy() > Cron::LATE_SECONDS) {
            return new self(self::OVERDUE);
        }
        if (self::isCronOff() && $connection->cronAt === 0) {
            return new self(self::CRON_OFF);
        }
        if ($connection->refusal !== '') {
            return new self(self::REFUSED, $connection->refusal);
        }
        return $connection->lateBy > Cron::LATE_SECONDS ? new self(self::RAN_LATE) : null;
    }

    /** For page views only: a real cron may still be running it. */
    public static function isCronOff(): bool
    {
        return defined('DISABLE_WP_CRON') && DISABLE_WP_CRON;
    }

    /** On every other screen of wp-admin, unless cron has caught up. */
    public static function printNotice(): void
    {
        $trouble = current_user_can(Screen::capability()) && !Screen::isOpen() ? self::of(Connection::current()) : null;
        if ($trouble !== null && $trouble->kind !== self::RAN_LATE) {
            printf(
                '<div class="notice notice-warning care-audit-trouble"><p>%s: %s <a href="%s">%s</a></p></div>',
                '<strong>' . esc_html(Screen::title()) . '</strong>',
                esc_html($trouble->title()),
                esc_url(Screen::url()),
                esc_html__('See what to do', 'care-audit')
            );
        }
    }

    public function title(): string
    {
        return [
            self::ENDED => __('This site was disconnected, so scheduled scans have ended.', 'care-audit'),
            self::COPY => __('This may be a copy of a connected site, so it sends nothing.', 'care-audit'),
            self::MOVING => __('Scheduled scans are paused until the move is confirmed.', 'care-audit'),
            self::OVER_LIMIT => __('Scheduled scans are paused: this site is over the plan’s limit.', 'care-audit'),
            self::NO_CARE => __('Scheduled scans are paused: no plan or trial covers this site.', 'care-audit'),
            self::FAILING => __('Scheduled scans and check-ins are not getting through.', 'care-audit'),
            self::REFUSED => __('The last scheduled scan gave no report.', 'care-audit'),
            self::CRON_OFF => __('WP-Cron is off, so scheduled scans need a real cron job.', 'care-audit'),
            self::OVERDUE => __('WP-Cron is overdue, so scheduled scans are late.', 'care-audit'),
            self::RAN_LATE => __('WP-Cron ran late, so scheduled scans need a real cron job.', 'care-audit'),
        ][$this->kind];
    }
}
