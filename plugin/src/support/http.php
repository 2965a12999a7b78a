<?php

namespace CareAudit\Support;

defined('ABSPATH') || exit;

/** Requests that the site makes to itself, with no cookies. */
final class Http
{
    public const TIMEOUT_SECONDS = 6;
    private const MAX_BYTES = 2 * MB_IN_BYTES;
    private const MAX_REDIRECTS = 3;

    public string $url;
    public int $status;
    public string $body;
    private array $response;

    /** Null on a network error, a 5xx or a 429. */
    public static function request(string $url, array $options = []): ?self
    {
        $response = wp_remote_request($url, $options + [
            'timeout' => self::TIMEOUT_SECONDS,
            'redirection' => 0,
            'limit_response_size' => self::MAX_BYTES,
            // The same filter and default as the loopback requests of WordPress itself.
            'sslverify' => apply_filters('https_local_ssl_verify', false),
        ]);
        $status = (int) wp_remote_retrieve_response_code($response);
        if (is_wp_error($response) || $status >= 500 || $status === 429) {
            return null;
        }
        $reply = new self();
        $reply->response = $response;
        $reply->url = $url;
        $reply->status = $status;
        $reply->body = wp_remote_retrieve_body($response);
        return $reply;
    }

    /** A page that answers 200, after redirects on the same host that share one time-out. */
    public static function page(string $url, array $options = []): ?self
    {
        $deadline = microtime(true) + self::TIMEOUT_SECONDS;
        for ($hop = 0; $hop <= self::MAX_REDIRECTS && microtime(true) < $deadline - 1; $hop++) {
            $reply = self::request($url, ['timeout' => $deadline - microtime(true)] + $options);
            if ($reply === null || $reply->header('location') === '') {
                return $reply !== null && $reply->status === 200 ? $reply : null;
            }
            $next = \WP_Http::make_absolute_url($reply->header('location'), $url);
            if (wp_parse_url($next, PHP_URL_HOST) !== wp_parse_url($url, PHP_URL_HOST)) {
                return null;
            }
            $url = $next;
        }
        return null;
    }

    /** @return string[] In lower case. */
    public function headerNames(): array
    {
        $headers = wp_remote_retrieve_headers($this->response);
        return array_keys(array_change_key_case(is_array($headers) ? $headers : $headers->getAll()));
    }

    public function header(string $name): string
    {
        return implode(', ', (array) wp_remote_retrieve_header($this->response, $name));
    }
}
