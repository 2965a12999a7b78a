<?php

namespace CareAudit\Collectors;

use CareAudit\Collector;
use CareAudit\Scan;
use CareAudit\Support\Download;
use CareAudit\Support\Http;
use CareAudit\Unavailable;

defined('ABSPATH') || exit;

/** The home page's headers. It also tells later collectors whether the site can reach itself. */
final class HomePage implements Collector
{
    private const CACHE_HEADERS = ['age', 'x-cache', 'x-cache-status', 'x-litespeed-cache', 'x-proxy-cache'];

    /** True behind a wall too, since the server hands out files whatever WordPress shows. */
    public static function isServerReachable(Scan $scan): bool
    {
        return ($scan->signals['home_page']['unavailable'] ?? Unavailable::WALLED) === Unavailable::WALLED;
    }

    /** @throws Unavailable */
    public static function requireServer(Scan $scan): void
    {
        if (!self::isServerReachable($scan)) {
            $scan->signal('home_page');
        }
    }

    public function step(Scan $scan): ?array
    {
        if ($scan->memo) {
            // A firewall that refuses this file too would make every exposed file look safe.
            $servesFiles = Download::isPossible(ABSPATH . WPINC . '/js/wp-embed.min.js');
            throw new Unavailable($servesFiles ? Unavailable::WALLED : Unavailable::LOOPBACK);
        }
        $page = Http::page(home_url('/'));
        if ($page === null) {
            $scan->memo = ['unread' => true];
            return null;
        }
        $policy = $page->header('content-security-policy');
        return [
            'hsts' => (bool) preg_match('/max-age="?[1-9]/i', $page->header('strict-transport-security')),
            'content_security_policy' => $policy !== '',
            'frame_protection' => $page->header('x-frame-options') !== ''
                || strpos($policy, 'frame-ancestors') !== false,
            'nosniff' => stripos($page->header('x-content-type-options'), 'nosniff') !== false,
            'referrer_policy' => $page->header('referrer-policy') !== '',
            'server_version' => (bool) preg_match('~/\d~', $page->header('server') . $page->header('x-powered-by')),
            'cached' => implode(array_map([$page, 'header'], self::CACHE_HEADERS)) !== '',
        ];
    }
}
