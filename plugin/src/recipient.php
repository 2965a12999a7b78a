<?php

namespace CareAudit;

use CareAudit\Care\Connection;

defined('ABSPATH') || exit;

/** Who gets results. A connection keeps its own, so a newer zip changes neither who nor where. */
final class Recipient
{
    public string $provider;
    public string $url;
    public string $code;
    /** An email address or an organization's name. Empty for a typed code. */
    public string $name;

    public function __construct(string $provider, string $url, string $code, string $name)
    {
        $this->provider = $provider;
        $this->url = $url;
        $this->code = $code;
        $this->name = $name;
    }

    /** Of a scan that an administrator runs now. */
    public static function current(): self
    {
        $connection = Connection::active();
        return $connection === null ? Pairing::recipient() : $connection->recipient();
    }

    /** In words. The end of a code is enough to tell it from another. */
    public function describe(): string
    {
        if ($this->code === '') {
            return __('the person who was given the pairing code', 'care-audit');
        }
        /* translators: %s: the last characters of a pairing code. */
        $holder = __('the person who was given the pairing code that ends in %s', 'care-audit');
        return $this->name ?: sprintf($holder, substr($this->code, -4));
    }

    /** Whether the installed or typed pairing code is this recipient's. */
    public function isPaired(): bool
    {
        return $this->code === Pairing::code() && $this->url === Pairing::url('');
    }

    public function post(string $path, string $token, string $json): Reply
    {
        // Not wp_safe_remote_post(), which refuses unusual ports: the URL comes with the plugin.
        return new Reply($this->provider, wp_remote_post($this->url . $path, [
            'timeout' => Support\Http::TIMEOUT_SECONDS,
            'redirection' => 0,
            'headers' => ['Authorization' => "Bearer $token", 'Content-Type' => 'application/json'],
            'body' => $json,
        ]));
    }
}
