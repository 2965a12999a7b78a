<?php

namespace CareAudit\Evidence;

defined('ABSPATH') || exit;

/** Finds passwords and keys in a file of settings. They are only compared, and go nowhere. */
final class Credentials
{
    private const PRIVATE_KEY = '~(?:^|"private_key":\s*")-----BEGIN [A-Z ]*PRIVATE KEY-----(?:\s|\\\\n)+[\w+/]{40}~m';
    private const HTPASSWD = '~\A[\w.@-]+:\$(?:apr1|2y)\$\S{20}~';
    private const PLACEHOLDER = '/^(?:|null|true|false|\d{1,4}|[$<{%].*[>}%]|\$[A-Z_]+)$'
        . '|_here\b|\byour(?:[ _-]|$)|change_?(?:me|this)|generateme|x{4}|dummy|placeholder|unique phrase/i';
    /** It may be a weak password, but is more often a sample's or a translation's. */
    private const PLAIN_WORD = '/^\p{Lu}?\p{Ll}{1,14}[:?.!]?$/u';

    /** @var string[] */
    private array $own;

    /** @param string[] $own This site's. */
    public function __construct(array $own)
    {
        $this->own = $own;
    }

    public static function forThisSite(): self
    {
        $names = ['DB_PASSWORD', 'AUTH_KEY', 'SECURE_AUTH_KEY', 'LOGGED_IN_KEY', 'NONCE_KEY'];
        $values = array_map(static fn (string $name) => defined($name) ? (string) constant($name) : '', $names);
        // A short or repeated value, such as the sample file's phrase, turns up in honest text.
        $unique = array_map('strval', array_keys(array_count_values($values), 1, true));
        $isTelling = static fn (string $it) => strlen($it) >= 12 && !preg_match(self::PLACEHOLDER, $it);
        return new self(array_filter($unique, $isTelling));
    }

    public function areThisSites(string $text): bool
    {
        return (bool) array_filter($this->own, static fn (string $secret) => strpos($text, $secret) !== false);
    }

    /** A Contents kind, or null. */
    public static function kindOf(string $text): ?string
    {
        if (preg_match(self::PRIVATE_KEY, $text) || preg_match(self::HTPASSWD, $text)) {
            return Contents::SECRETS;
        }
        $values = preg_grep(self::PLACEHOLDER, self::valuesIn($text), PREG_GREP_INVERT);
        if (!$values) {
            return null;
        }
        $isPlain = static fn (string $value) => preg_match(self::PLAIN_WORD, $value);
        return array_filter($values, $isPlain) === $values ? Contents::UNEXPLAINED : Contents::SECRETS;
    }

    /** @return string[] */
    private static function valuesIn(string $text): array
    {
        if (preg_match('/\A\s*<\?php|\Ab0VIM/', $text)) {
            $pattern = '/define\s*\(\s*[\'"](?:DB_PASSWORD|AUTH_KEY)[\'"]\s*,\s*[\'"]([^\'"\r\n]*)/';
        } elseif (strlen($text) < 4096 && preg_match('/\A\s*[{[].*"host"\s*:/s', $text)) {
            // An editor's settings for uploading to the server.
            $pattern = '/"pass(?:word|phrase)"\s*:\s*"([^"]*)/';
        } elseif (self::isEnvironmentFile($text)) {
            $name = '\w*(?:PASSWORD|PASSWD|_PASS|_PWD|SECRET|TOKEN|SALT|(?:API|APP|AUTH|ACCESS|PRIVATE|SECRET)_?KEY)';
            $others = '\w+=[\'"]?\w+://\w+:([^@\s]+)@|\w+=[\'"]?(sk_live_\w+)';
            $pattern = "~^(?:export )?(?|$name ?= ?['\"]?([^'\"\\s]*)|$others)~im";
        } else {
            return [];
        }
        preg_match_all($pattern, $text, $found);
        return $found[1] ?? [];
    }

    private static function isEnvironmentFile(string $text): bool
    {
        $start = substr($text, 0, 4096);
        $settings = preg_match_all('/^(?:export )?[A-Za-z_]\w* ?=/m', $start);
        return $settings > 0 && $settings * 3 >= preg_match_all('/^[^\s#;[]/m', $start) * 2
            && !preg_match('/[;{(]\s*$/m', $start);
    }
}
