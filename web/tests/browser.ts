// The built playground on a local port, and Chromium to look at it.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { delimiter, extname, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

/** `.wasm` is left out, as it is on many servers. */
const MEDIA_TYPES: Record<string, string> = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript' };

export async function serve(folder: string): Promise<{ server: Server; origin: string }> {
    const server = createServer((request, response) => {
        const { pathname } = new URL(request.url ?? '/', 'http://localhost');
        readFile(join(folder, pathname)).then(
            (body) =>
                response.writeHead(200, { 'content-type': MEDIA_TYPES[extname(pathname)] ?? 'text/plain' }).end(body),
            () => response.writeHead(404).end(),
        );
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return { server, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

export function launch(): Promise<Browser> {
    const onPath = process.env.PATH?.split(delimiter).map((folder) => join(folder, 'chromium'));
    const executablePath = process.env.SPRY_CHROMIUM ?? onPath?.find((path) => existsSync(path));
    if (!executablePath) throw new Error('chromium is not on PATH; install it, or set SPRY_CHROMIUM');
    // WebGL is drawn in software, and the rest of the page more cheaply without it.
    const args = [
        '--use-angle=swiftshader',
        '--enable-unsafe-swiftshader',
        '--disable-gpu-compositing',
        '--disable-quic',
    ];
    return chromium.launch({ executablePath, args });
}
