// A real nginx on loopback, whose one site includes deploy/nginx.conf as it is.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ROOT } from '../../support/server.js';

/** Listens on `address`. The rest of the site is at the address `site`, if there is one. */
export async function startNginx({ address, wordhall, site }) {
  const folder = mkdtempSync(join(tmpdir(), 'wordhall-nginx-'));
  const temporaryPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off;
    master_process off;
    pid nginx.pid;
    events {}
    http {
      access_log off;
      ${temporaryPaths.join(' ')}
      upstream wordhall { server ${wordhall}; keepalive 16; keepalive_timeout 10s; }
      server {
        listen ${address};
        include "${join(ROOT, 'deploy/nginx.conf')}";
        location = /nginx-is-up { return 204; }
        # Many sites have a rule like this for their own files.
        location ~ \\.(js|css|png|svg)$ { return 404; }
        location / { ${site ? `proxy_pass http://${site}` : 'return 404'}; }
      }
    }`,
  );
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  await once(nginx, 'spawn');
  const stop = async () => {
    if (nginx.kill()) await once(nginx, 'exit');
    rmSync(folder, { recursive: true });
  };
  const isUp = () => fetch(`http://${address}/nginx-is-up`).then(Boolean, () => false);
  await expect.poll(isUp, 'nginx listens').toBe(true);
  return { stop };
}
