// Serves the playground on 127.0.0.1 at PORT. With --build, writes it as static files into dist/ instead.
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { build, createServer, type InlineConfig } from 'vite';

const config: InlineConfig = {
  root: fileURLToPath(new URL('.', import.meta.url)),
  configFile: false,
  base: './',
  // A cache of its own, so that it can run beside another Vite server.
  cacheDir: '../../node_modules/.vite-playground',
  // Vite's scan does not look inside workers, and reloads the page when it meets a dependency late.
  optimizeDeps: { include: ['pathfinding'] },
};

async function serve(port: string): Promise<void> {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new RangeError(`PORT is "${port}"; expected a whole number from 0 to 65535`);
  }
  const server = await createServer({ ...config, server: { host: '127.0.0.1', port: Number(port), strictPort: true } });
  await server.listen();
  console.log(`The playground is at ${server.resolvedUrls?.local[0]}`);
}

try {
  const { values } = parseArgs({ options: { build: { type: 'boolean' } } });
  await (values.build ? build(config) : serve(process.env.PORT || '5173'));
} catch (error) {
  console.error(`playground: ${(error as Error).message}`);
  process.exit(1);
}
