<?php

namespace CareAudit\Collectors;

use CareAudit\Collector;
use CareAudit\Scan;
use CareAudit\Support\Http;
use CareAudit\Support\Paths;

defined('ABSPATH') || exit;

/** Whether well-known URLs are open to an anonymous request: true, false, or null with no response. */
final class Endpoints implements Collector
{
    private const PROBES = [
        'xmlrpc' => 'answersXmlRpc',
        'rest_users' => 'listsUsers',
        'author_archives' => 'revealsAuthor',
        'directory_listing' => 'listsUploads',
    ];

    public function step(Scan $scan): ?array
    {
        $scan->signal('home_page');
        $name = array_key_first(array_diff_key(self::PROBES, $scan->memo));
        if ($name === null) {
            return $scan->memo;
        }
        $scan->memo[$name] = self::{self::PROBES[$name]}();
        return null;
    }

    private static function answersXmlRpc(): ?bool
    {
        $call = '<?xml version="1.0"?><methodCall><methodName>system.listMethods</methodName></methodCall>';
        $options = ['method' => 'POST', 'headers' => ['Content-Type' => 'text/xml'], 'body' => $call];
        return self::matches(Http::request(site_url('xmlrpc.php'), $options), '/wp\.getUsersBlogs|pingback\.ping/');
    }

    private static function listsUsers(): ?bool
    {
        return self::matches(Http::request(rest_url('wp/v2/users')), '/^\s*\[\s*\{.*"slug"/s');
    }

    private static function revealsAuthor(): ?bool
    {
        global $wp_rewrite;
        $author = get_posts(['numberposts' => 1])[0]->post_author ?? 1;
        $reply = Http::request(add_query_arg('author', (int) $author, home_url('/')));
        if ($reply !== null && strpos($reply->header('location'), "/$wp_rewrite->author_base/") !== false) {
            return true;
        }
        return self::matches($reply, '/<body[^>]+\bauthor-(?!\d+\b)/');
    }

    private static function listsUploads(): ?bool
    {
        return self::matches(Http::request(Paths::url(Paths::uploads()) . '/'), '/<title>\s*Index of /i');
    }

    private static function matches(?Http $reply, string $pattern): ?bool
    {
        if ($reply === null) {
            return null;
        }
        return $reply->status === 200 && preg_match($pattern, $reply->body);
    }
}
