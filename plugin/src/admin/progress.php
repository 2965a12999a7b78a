<?php

namespace CareAudit\Admin;

use CareAudit\Accessibility\BrowserResults;
use CareAudit\Scan;
use CareAudit\Steps;

defined('ABSPATH') || exit;

/** A scan's progress, for the screen and for its script. */
final class Progress
{
    public static function of(Scan $scan): array
    {
        $pages = count($scan->signals['accessibility']['pages'] ?? []);
        $done = 70 * count($scan->signals) / count(Steps::all()) + 28 * $scan->nextPage / max(1, $pages);
        return [
            'percent' => (int) $done,
            'label' => self::label($scan, $pages),
            'page' => $scan->nextPage,
            'pageUrl' => BrowserResults::nextUrl($scan),
        ];
    }

    private static function label(Scan $scan, int $pages): string
    {
        if ($scan->phase === Scan::SENDING) {
            return __('Sending', 'care-audit');
        }
        $pending = Steps::pending($scan);
        if ($pending !== null) {
            $files = $scan->memo['signal']['files'] ?? 0;
            /* translators: 1: name of a step, 2: number of files. */
            $counted = __('%1$s (%2$s so far)', 'care-audit');
            return sprintf($files ? $counted : '%1$s', Steps::all()[$pending][1], number_format_i18n($files));
        }
        if (BrowserResults::nextUrl($scan) === null) {
            return __('Finishing', 'care-audit');
        }
        /* translators: 1: number of this page, 2: number of pages. */
        return sprintf(__('Testing accessibility, page %1$d of %2$d', 'care-audit'), $scan->nextPage + 1, $pages);
    }
}
