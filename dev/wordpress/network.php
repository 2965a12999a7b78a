<?php

// Loaded by the test site's wp-config.php, since a must-use plugin would show up in the audit.
// It logs every request that the site makes, and sends wordpress.org's to the stand-in.
add_filter('pre_http_request', function ($answer, $args, $url) {
    $callers = implode(' ', array_column(debug_backtrace(DEBUG_BACKTRACE_IGNORE_ARGS), 'file'));
    $entry = [
        'url' => $url,
        'byPlugin' => strpos($callers, '/care-audit/') !== false,
        'body' => is_string($args['body']) ? $args['body'] : '',
    ];
    $local = preg_replace('~^https?://\w+\.wordpress\.org~', TEST_WORDPRESS_ORG, $url);
    if (strpos($url, TEST_WORDPRESS_ORG) !== 0) {
        file_put_contents(TEST_REQUEST_LOG, json_encode($entry) . "\n", FILE_APPEND | LOCK_EX);
    }
    return $answer !== false || $local === $url ? $answer : wp_remote_request($local, $args);
}, 100, 3);

// The site trusts its own certificate, as it would one from a public authority.
add_filter('http_request_args', function ($args) {
    return TEST_CERTIFICATE ? ['sslcertificates' => TEST_CERTIFICATE] + $args : $args;
});
