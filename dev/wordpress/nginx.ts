import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { userInfo } from 'node:os'
import { dirname, join } from 'node:path'
import { issueCertificate } from '../harness/tls'
import { freePort } from '../stand-ins/loopback'
import { startDaemon } from './daemon'
import { tools } from './tools'

/** What a plain HTTP request gets. It arrives on the HTTPS port, which nginx calls error 497. */
const PLAIN_HTTP = {
  redirect: 'return 301 https://$http_host$request_uri;',
  serve: 'rewrite ^ $uri last;',
  drop: 'return 444;',
}

const USUAL = {
  /** For the `server` block. Their regular expressions are tried before the one for PHP. */
  directives: '',
  plainHttp: 'redirect' as keyof typeof PLAIN_HTTP,
  /** Below zero, the certificate has expired. */
  certificateDays: 80,
}

export type ServerSettings = Partial<typeof USUAL>

/** With the php.ini and the extensions of the command line, since the package is not installed. */
function startPhpFpm(folder: string, socket: string, flags: string[]) {
  const config = join(folder, 'php-fpm.conf')
  const lines = ['[global]', 'error_log = /dev/null', '[site]', `listen = ${socket}`]
  writeFileSync(config, [...lines, 'pm = static', 'pm.max_children = 4', ''].join('\n'))
  const ini = execFileSync(tools.php, ['-r', 'echo PHP_CONFIG_FILE_PATH;'], { encoding: 'utf8' })
  const modes = ['--nodaemonize', '--force-stderr', '--allow-to-run-as-root']
  return startDaemon(
    tools.phpFpm,
    // Debian's php.ini for php-fpm turns expose_php off.
    [...modes, '--fpm-config', config, '-c', ini, '-d', 'expose_php=0', ...flags],
    /ready to handle connections/,
    { PHP_INI_SCAN_DIR: join(ini, 'conf.d') },
  )
}

/** Serves `root` over HTTPS, with Debian's defaults and the usual rule for WordPress. */
export async function startNginx(folder: string, root: string, phpFlags: string[], port = 0) {
  port ||= await freePort()
  const [config, socket] = [join(folder, 'nginx.conf'), join(folder, 'php-fpm.sock')]
  const tls = join(folder, 'tls')
  const stock = dirname(tools.nginx)
  const buffers = ['client_body', 'fastcgi', 'proxy', 'scgi', 'uwsgi']

  async function start(settings: ServerSettings) {
    const { directives, plainHttp, certificateDays } = { ...USUAL, ...settings }
    await issueCertificate(tls, certificateDays)
    // Debian's snippet for PHP looks for this beside the main file.
    writeFileSync(join(folder, 'fastcgi.conf'), `include ${stock}/fastcgi.conf;`)
    writeFileSync(
      config,
      `daemon off;
      master_process off;
      user ${userInfo().username};
      pid ${folder}/nginx.pid;
      error_log stderr notice;
      events {}
      http {
        include ${stock}/mime.types;
        default_type application/octet-stream;
        access_log off;
        gzip on;
        client_max_body_size 64m;
        ${buffers.map((name) => `${name}_temp_path ${folder}/nginx-${name};`).join('\n')}
        server {
          listen 127.0.0.1:${port} ssl;
          ssl_certificate ${tls}/certificate.pem;
          ssl_certificate_key ${tls}/key.pem;
          root ${root};
          index index.php index.html;
          error_page 497 = @plain;
          ${directives}
          location @plain { ${PLAIN_HTTP[plainHttp]} }
          location / { try_files $uri $uri/ /index.php$is_args$args; }
          location ~ \\.php$ {
            include ${stock}/fastcgi-php.conf;
            fastcgi_param HTTP_HOST $http_host;
            fastcgi_pass unix:${socket};
          }
        }
      }`,
    )
    return startDaemon(tools.nginx, ['-c', config], /using the "\w+" event method/)
  }

  const phpFpm = await startPhpFpm(folder, socket, phpFlags)
  let nginx = await start({}).catch(async (error) => {
    await phpFpm.stop()
    throw error
  })

  return {
    url: `https://127.0.0.1:${port}`,
    certificate: join(tls, 'certificate.pem'),

    /** A restart, since a reload gives no sign of when it has taken effect. */
    async configure(settings: ServerSettings) {
      await nginx.stop()
      nginx = await start(settings)
    },

    async stop() {
      await Promise.all([nginx.stop(), phpFpm.stop()])
    },
  }
}
