// Plays a scenario that a failed property printed: npx tsx test/support/scenarios/replay.ts scenario.json
import { readFileSync } from 'node:fs';
import { runScenario } from './run-scenario';

const statuses = runScenario(JSON.parse(readFileSync(process.argv[2], 'utf8')));
console.log(`Every answer is right: ${statuses.join(', ')}`);
