import { benchBalance } from './balance';
import { benchBattle } from './battle';
import { benchCommanders } from './commanders';
import { benchCommands } from './commands';
import { benchCrews } from './crews';
import { benchEditor } from './editor';
import { benchEndings } from './endings';
import { benchReport } from './report';
import { benchRoutes } from './routes';
import { benchRoutine } from './routine';
import { benchSimulation } from './simulation';
import { benchTimeline } from './timeline';
import { benchTriggers } from './triggers';
import { benchValidator } from './validator';
import { benchWorkshop } from './workshop';

const BENCHMARKS: Record<string, () => Promise<void>> = {
  validator: benchValidator,
  simulation: benchSimulation,
  triggers: benchTriggers,
  crews: benchCrews,
  routes: benchRoutes,
  timeline: benchTimeline,
  commanders: benchCommanders,
  commands: benchCommands,
  balance: benchBalance,
  endings: benchEndings,
  report: benchReport,
  editor: benchEditor,
  battle: benchBattle,
  workshop: benchWorkshop,
  routine: benchRoutine,
};

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in BENCHMARKS));
if (unknown)
  throw new Error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`);
for (const [name, bench] of Object.entries(BENCHMARKS))
  if (wanted.length === 0 || wanted.includes(name)) await bench();
