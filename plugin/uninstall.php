<?php

defined('WP_UNINSTALL_PLUGIN') || exit;

require_once __DIR__ . '/src/autoload.php';

// Connected or not, this deletes every option and event.
CareAudit\Care\Protocol::disconnect();
