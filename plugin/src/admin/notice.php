<?php

namespace CareAudit\Admin;

use CareAudit\Scan;
use CareAudit\Store;

defined('ABSPATH') || exit;

/** What the screen says about the button that was just pressed. */
final class Notice
{
    public const PARAMETER = 'care_audit_notice';

    /** Shown beside the field. */
    public const BAD_CODE = 'bad-code';
    public const PAIRED = 'paired';
    public const PAIRED_UNSAVED = 'paired-unsaved';
    public const CANCELED = 'canceled';
    public const CANCELED_IN_DOUBT = 'canceled-in-doubt';
    public const TOO_LATE = 'too-late';
    public const STALE = 'stale';
    public const NEW_TERMS = 'new-terms';
    public const BUSY = 'busy';
    public const EXPIRED = 'expired';
    public const DEAD_LINK = 'dead-link';
    public const CONNECTED = 'connected';
    public const CONNECTING = 'connecting';
    public const CONNECTION_STALE = 'connection-stale';
    public const DISCONNECTED = 'disconnected';
    public const DISCONNECTED_UNTOLD = 'disconnected-untold';
    public const FORGOTTEN = 'forgotten';
    public const MOVED = 'moved';
    public const REFUSED = 'refused';
    public const RETRIED = 'retried';
    public const WORKING = 'working';
    private const UPDATED = 'updated';
    private const SUCCESSES = [
        self::PAIRED,
        self::CANCELED,
        self::CONNECTED,
        self::DISCONNECTED,
        self::FORGOTTEN,
        self::MOVED,
        self::WORKING,
    ];

    public static function current(): string
    {
        return is_string($_GET[self::PARAMETER] ?? null) ? $_GET[self::PARAMETER] : '';
    }

    public static function url(string $notice): string
    {
        $url = Screen::isConnecting() ? Screen::connectUrl() : Screen::url();
        return $notice === '' ? $url : add_query_arg(self::PARAMETER, $notice, $url);
    }

    public static function render(?Scan $scan): void
    {
        $notice = self::current();
        if ($scan === null && in_array($notice, ['', self::STALE], true) && Scan::wasEndedByUpdate()) {
            $notice = self::UPDATED;
        }
        $text = (self::texts($scan) + self::connectionTexts())[$notice] ?? '';
        if ($text !== '') {
            printf(
                '<div class="notice notice-%s inline" role="alert" data-notice="%s"><p>%s</p></div>',
                in_array($notice, self::SUCCESSES, true) ? 'success' : 'warning',
                esc_attr($notice),
                esc_html($text)
            );
        }
    }

    private static function connectionTexts(): array
    {
        $refusal = Store::read(Store::REFUSAL)['message'] ?? '';
        $lead = Screen::isConnecting()
            ? __('This site is not connected.', 'care-audit')
            : __('The move was not made.', 'care-audit');
        return [
            self::CONNECTED => __('Connected. Scans now run on a schedule.', 'care-audit'),
            self::CONNECTING => __('Another request is connecting this site. Reload in a moment.', 'care-audit'),
            self::CONNECTION_STALE =>
                __('The connection changed after that page was opened, so its button did nothing.', 'care-audit'),
            self::DISCONNECTED => __('Disconnected. This site sends no more scheduled scans.', 'care-audit'),
            self::DISCONNECTED_UNTOLD =>
                __('Disconnected here, but the provider could not be told.', 'care-audit') . ' '
                . __('To delete its list of this site’s software, remove the site in your account.', 'care-audit'),
            self::FORGOTTEN => __('This copy has forgotten the connection. The live site keeps it.', 'care-audit'),
            self::MOVED => __('The new address is accepted. Scheduled scans carry on.', 'care-audit'),
            self::REFUSED => $refusal === '' ? '' : "$lead $refusal",
            self::RETRIED => __('This site has just tried again. The outcome is below.', 'care-audit'),
            self::WORKING => __('The connection works. Scheduled scans carry on.', 'care-audit'),
        ];
    }

    private static function texts(?Scan $scan): array
    {
        $tooLate = [
            Scan::SENDING => __('It was too late to stop this scan: the results were being sent.', 'care-audit'),
            Scan::SENT => __('It was too late to stop this scan: the results were sent.', 'care-audit'),
        ];
        return [
            self::PAIRED => __('The pairing code is saved. Check who gets the report.', 'care-audit'),
            self::PAIRED_UNSAVED =>
                __('The pairing code is saved. Check who gets the report, then choose Save as a file.', 'care-audit'),
            self::UPDATED => __('Updating this plugin ended the scan that was under way. Start again.', 'care-audit'),
            self::CANCELED => __('The scan is deleted. This site did not deliver its results.', 'care-audit'),
            self::CANCELED_IN_DOUBT =>
                __('The scan is deleted here, but the earlier attempt to send it may have arrived.', 'care-audit'),
            self::TOO_LATE => $tooLate[$scan->phase ?? ''] ?? '',
            self::STALE => __('The scan changed after that page was opened, so its button did nothing.', 'care-audit'),
            self::NEW_TERMS =>
                __('The recipient changed after that page was opened, so nothing was sent. Read again.', 'care-audit'),
            self::BUSY => __('Another request is working on this scan. Reload this page in a moment.', 'care-audit'),
            self::EXPIRED => __('Your sign-in or that page had expired, so its button did nothing.', 'care-audit'),
            self::DEAD_LINK =>
                __('That link needs its scan, and an administrator who is signed in on that page.', 'care-audit'),
        ];
    }
}
