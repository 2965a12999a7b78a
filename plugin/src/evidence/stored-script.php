<?php

namespace CareAudit\Evidence;

defined('ABSPATH') || exit;

/** Decodes the scripts in a piece of HTML. Seals, counters and email links are encoded too, so encoding proves nothing. */
final class StoredScript
{
    public const WORST_FIRST = ['hostile', 'evaluated', 'loader'];

    private const ELEMENT = '~<script\b([^>]*+)>((?:[^<]++|<(?!/script))*+)~i';
    private const HANDLER = '~<\w[^<>]*?\son\w+\s*=\s*(["\'])((?:(?!\1).)*+)~is';
    /** Only the letters or the tags being encoded hides anything. A space in a link does not. */
    private const PERCENT = '/(?<=(["\']))(?:(?!\1)(?!%(?:3c|[67][1-9a]))[^\n])*+'
        . '%(?:3c|[67][1-9a])(?:(?!\1).)*+(?=\1)/i';
    private const EVALUATES = '/\b(?:eval|Function)\s*\(\s*(?:window\.)?'
        . '(?:atob|unescape|decodeURIComponent|String\.fromCharCode)\b/';
    private const LOADS = '/<(?:script|iframe)\b|createElement\W+(?:script|iframe)/i';
    private const MAX_LAYERS = 3;
    private const MAX_HOSTS = 5;

    /** @return array{does: string, hosts: string[]}|null The worst that any of its scripts does. */
    public static function judge(string $html, string $ownHost): ?array
    {
        // Settings hold HTML inside JSON and with slashes added.
        $html = (string) preg_replace('~\\\\+(?=[/"\'])~', '', $html);
        preg_match_all(self::ELEMENT, $html, $elements, PREG_SET_ORDER);
        preg_match_all(self::HANDLER, $html, $handlers, PREG_SET_ORDER);
        $scripts = array_merge($elements, $handlers);
        $verdicts = [];
        $hosts = [];
        foreach ($scripts as [, $attributes, $body]) {
            [$does, $named] = self::judgeOne($attributes, $body, $ownHost);
            if ($does !== null) {
                $verdicts[] = $does;
                $hosts = array_merge($hosts, $named);
            }
        }
        $worst = current(array_intersect(self::WORST_FIRST, $verdicts));
        return $worst ? ['does' => $worst, 'hosts' => array_slice(array_unique($hosts), 0, self::MAX_HOSTS)] : null;
    }

    private static function judgeOne(string $attributes, string $script, string $ownHost): array
    {
        $hidden = '';
        if (preg_match('/src=["\']?data:([^,]*),([^"\']*)/i', $attributes, $uri)) {
            $script = $hidden = stripos($uri[1], 'base64') ? (string) base64_decode($uri[2]) : rawurldecode($uri[2]);
        }
        $evaluates = false;
        for ($layer = 0; $layer < self::MAX_LAYERS; $layer++) {
            $evaluates = $evaluates || preg_match(self::EVALUATES, $script);
            $script = self::decode($script, $hidden);
        }
        $hosts = self::hostsIn($script, $ownHost);
        if (self::isHostile($script, $hidden, $ownHost)) {
            return ['hostile', $hosts];
        }
        // The encoders of email links and seals wrap one document.write() in eval().
        if ($evaluates && !preg_match('/^\s*document\.write(?:ln)?\s*\(\s*(["\']).*\1\s*\)[\s;]*$/s', $hidden)) {
            return ['evaluated', $hosts];
        }
        $hidesLoading = preg_match(self::LOADS, $hidden) || self::hostsIn($hidden, $ownHost);
        return [$hosts && $hidesLoading && preg_match(self::LOADS, $script) ? 'loader' : null, $hosts];
    }

    /** One layer, in place. What was decoded is added to $hidden. */
    private static function decode(string $script, string &$hidden): string
    {
        $spell = static fn (string $codes) => implode(array_map(
            static fn (string $code) => chr(intval(trim($code), 0) & 255),
            explode(',', $codes)
        ));
        $unescape = static fn (string $codes) => hex2bin(preg_replace('/\\\\+x/i', '', $codes));
        $decoders = [
            ['/atob/', '~(?<=["\'])[A-Za-z0-9+/]{12,}+={0,2}(?=["\'])~', 'base64_decode'],
            ['/unescape|decodeURI/', self::PERCENT, 'rawurldecode'],
            ['/fromCharCode/', '/\b(?:(?:0x[0-9a-f]+|\d+)\s*,\s*){7,}+(?:0x[0-9a-f]+|\d+)/i', $spell],
            ['/\\\\x/', '/(?:\\\\+x[0-9a-f]{2}){8,}+/i', $unescape],
        ];
        foreach ($decoders as [$hint, $encoded, $decode]) {
            $replace = static function (array $found) use ($decode, &$hidden): string {
                $text = (string) $decode($found[0]);
                $isText = $text !== $found[0] && preg_match('/^[^\x00-\x08\x0E-\x1F]+$/u', $text);
                $hidden .= $isText ? "$text\n" : '';
                return $isText ? $text : $found[0];
            };
            if (preg_match($hint, $script)) {
                $script = preg_replace_callback($encoded, $replace, $script) ?? $script;
            }
        }
        return $script;
    }

    private static function isHostile(string $script, string $hidden, string $ownHost): bool
    {
        $target = '\blocation(?:\.href)?\s*(?:=|\.(?:replace|assign)\s*\()[\s\w.("\']{0,30}?((?:https?:)?\/\/[\w.-]+)';
        $redirects = preg_match("/$target/i", $script, $to)
            && !preg_match('/[."\'](?:on)?(?:click|submit|change)\b/i', $script)
            && array_intersect(self::hostsIn($to[1], $ownHost), self::hostsIn($hidden, $ownHost));
        $sendsCookies = preg_match('/(?:\+|body:|send\(|,)\s*(?:\w+\(\s*)?document\.cookie\s*(?![.=\s])/', "$hidden;")
            && self::hostsIn($hidden, $ownHost);
        $addsAdministrator = strpos($hidden, 'user-new.php') !== false && stripos($script, 'administrator');
        return $redirects || $sendsCookies || $addsAdministrator;
    }

    /** @return string[] */
    private static function hostsIn(string $text, string $ownHost): array
    {
        $host = '(?:[a-z0-9-]{1,63}\.){1,5}(?:[a-z]{2,24}|\d{1,3})';
        preg_match_all("~(?:(?<=[:\"'=(])|^)//($host)\\b~im", $text, $found);
        // A seal often picks "https://" or "http://" first, and adds the host to it.
        preg_match_all("~\\+\\s*[\"']($host)/~i", $text, $joined);
        $hosts = array_map('strtolower', array_merge($found[1], $joined[1]));
        $others = array_diff($hosts, [$ownHost, "www.$ownHost", 'www.w3.org']);
        return array_values(array_unique($others));
    }
}
