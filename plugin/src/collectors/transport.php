<?php

namespace CareAudit\Collectors;

use CareAudit\Collector;
use CareAudit\Scan;
use CareAudit\Support\Http;
use CareAudit\Support\Quiet;

defined('ABSPATH') || exit;

/** The site's own certificate, and what it answers over plain HTTP. */
final class Transport implements Collector
{
    private const MAX_HOPS = 3;

    public function step(Scan $scan): ?array
    {
        $home = trailingslashit((string) get_option('home'));
        if (wp_parse_url($home, PHP_URL_SCHEME) !== 'https') {
            return ['redirects_to_https' => null, 'certificate' => null];
        }
        HomePage::requireServer($scan);
        $memo = &$scan->memo;
        if (!$memo) {
            $memo = ['certificate' => self::certificate($home), 'url' => set_url_scheme($home, 'http'), 'hops' => 0];
            return null;
        }
        $reply = Http::request($memo['url']);
        $location = $reply === null ? '' : $reply->header('location');
        $next = $location === '' ? '' : \WP_Http::make_absolute_url($location, $memo['url']);
        $isHere = wp_parse_url($next, PHP_URL_HOST) === wp_parse_url($home, PHP_URL_HOST);
        if ($isHere && stripos($next, 'http:') === 0 && ++$memo['hops'] < self::MAX_HOPS) {
            $memo['url'] = $next;
            return null;
        }
        $isServed = $reply !== null && $reply->status === 200;
        $redirects = stripos($next, 'https:') === 0 ?: ($isServed ? false : null);
        return ['redirects_to_https' => $redirects, 'certificate' => $memo['certificate']];
    }

    /** Unverified, since an expired certificate is the one that matters most. Nothing is sent over it. */
    private static function certificate(string $url): ?array
    {
        if (!function_exists('openssl_x509_parse') || !function_exists('stream_socket_client')) {
            return null;
        }
        $address = sprintf('ssl://%s:%d', wp_parse_url($url, PHP_URL_HOST), wp_parse_url($url, PHP_URL_PORT) ?: 443);
        $options = ['ssl' => ['capture_peer_cert' => true, 'verify_peer' => false, 'verify_peer_name' => false]];
        $socket = Quiet::call(static fn () => stream_socket_client(
            $address,
            $code,
            $message,
            Http::TIMEOUT_SECONDS,
            STREAM_CLIENT_CONNECT,
            stream_context_create($options)
        ));
        $peer = $socket ? stream_context_get_options($socket)['ssl']['peer_certificate'] ?? null : null;
        $fields = $peer ? openssl_x509_parse($peer) : false;
        return $fields ? [
            'issued_on' => gmdate('Y-m-d', $fields['validFrom_time_t']),
            'expires_on' => gmdate('Y-m-d', $fields['validTo_time_t']),
        ] : null;
    }
}
