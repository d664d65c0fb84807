import { once } from 'node:events';
import { createServer } from 'node:http';

const PAGE = `<!doctype html><html lang="en"><title>A page</title>
<body style="height:3000px;font:18px serif;padding:2em"><h1>An ordinary page</h1><input aria-label="Notes">`;

/** A web site on loopback. The query string sets response headers: `/?content-security-policy=sandbox`. */
export async function startSite() {
  const server = createServer((request, response) => {
    const headers = Object.fromEntries(new URL(request.url, 'http://localhost').searchParams);
    response.writeHead(200, { 'content-type': 'text/html', ...headers }).end(PAGE);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as { port: number };
  return {
    url: (headers = {}) => `http://127.0.0.1:${port}/?${new URLSearchParams(headers)}`,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
