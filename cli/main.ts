#!/usr/bin/env node
import { availableParallelism } from 'node:os';
import { Argument, Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { splitList } from '../core/content/fields/values';
import { DIFFICULTIES, MOST_HUNTS, USUAL_BOUNTY } from '../core/scenario/generators/bounty-terms';
import {
  LEAST_SIDES,
  MOST_POINTS,
  MOST_SIDES,
  SETUPS,
  USUAL_SKIRMISH,
} from '../core/scenario/generators/skirmish-terms';
import { LIMITS } from '../core/limits';
import { MOST_SEED } from '../core/scenario/elements/scenario';
import { Refusal } from '../host/refusal';
import { version } from '../package.json';
import type { BountyCall } from './bounty';
import type { ImportOptions } from './import';
import type { CommonOptions } from './options';
import { addCommander, addExpectation, numberUpTo, readSweep } from './arguments';
import type { BalanceCall } from './balance';
import { EXIT, guardOutput, printable, WrongCall } from './output';
import type { PackOptions } from './pack';
import type { RunOptions } from './run';
import type { ServeOptions } from './serve';
import type { ShowOptions } from './show';
import type { SideFleet, SidePick, SkirmishCall } from './skirmish';
import type { ValidateOptions } from './validate';

function repeatable(flags: string, help: string): Option {
  return new Option(flags, `${help} (repeatable)`)
    .argParser((one, all: string[]) => [...all, one])
    .default([], 'none');
}

const sideNumber = numberUpTo(MOST_SIDES, true, 1);

function addPick(text: string, picks: SidePick[] = []): SidePick[] {
  const [side, ship, count = '1', ...rest] = splitList(text);
  if (!ship || rest.length > 0)
    throw new InvalidArgumentError('Give a side, a ship and a count, as in 1,dart,4.');
  return [...picks, { side: sideNumber(side), ship, count: numberUpTo(LIMITS.liveUnits, true, 1)(count) }];
}

/** A fleet's name may have commas and spaces of its own. */
function addFleet(text: string, fleets: SideFleet[] = []): SideFleet[] {
  const [side, ...rest] = text.split(',');
  const name = rest.join(',').trim();
  if (!name) throw new InvalidArgumentError('Give a side and a fleet, as in "1,Home guard".');
  return [...fleets, { side: sideNumber(side.trim()), name }];
}

const difficultyOption = (help: string, usual: string): Option =>
  new Option('--difficulty <level>', help).choices(Object.keys(DIFFICULTIES)).default(usual);

const overlayOption = (): Option =>
  repeatable('--with <mod>', 'lay this mod over the others, by its id or its path');

const commanderOption = (): Option =>
  new Option(
    '--commander <faction=level>',
    'give a faction this commander: none, novice, veteran or admiral (repeatable)',
  ).argParser(addCommander);

const forceOption = (): Option => new Option('--force', 'let an output replace any file that is there');

const program = new Command('sandtable')
  .description("Lay out battles from modders' XML, and watch them fought.")
  .version(version)
  .exitOverride()
  .helpCommand(true)
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Run sandtable --help for the commands and options.')
  .addOption(repeatable('--mods <dir>', 'also find mods here: a mod, a zip, or a folder of mods'));

/** A command's own options together with the program's. */
function optionsOf<Options extends CommonOptions>(command: Command): Options {
  return command.optsWithGlobals<Options>();
}

// Each command's code is loaded when it runs, which keeps the others quick to start.
program.argument('[file]', 'a scenario, saved battle or replay to open in the app').action(async () => {
  const names = program.commands.map((command) => command.name());
  await (await import('./open')).openApp(program.args, optionsOf(program), names);
});

program
  .command('serve')
  .description('serve the app on loopback and print the address to open')
  .argument('[file]', 'a scenario, saved battle or replay to open')
  .option('--port <n>', 'the port; 0 takes any free one', numberUpTo(65535, true), 0)
  .option('--workspace <dir>', 'the folder in which the app may open and save files', '.')
  .option('--no-open', 'do not open a browser')
  .action(async (file: string | undefined, _, command: Command) => {
    await (await import('./serve')).serveApp(file, optionsOf<ServeOptions>(command));
  });

program
  .command('validate')
  .description('check mods, zips, folders of mods, scenarios or single files')
  .argument('<path...>')
  .addOption(
    new Option('--format <format>', 'how to print the result')
      .choices(['text', 'json', 'sarif'])
      .default('text'),
  )
  .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
  .option('--strict', 'fail on warnings too')
  .option('--watch', 'check again whenever a file changes')
  .addOption(overlayOption())
  .action(async (paths: string[], _, command: Command) => {
    process.exitCode = await (
      await import('./validate')
    ).validatePaths(paths, optionsOf<ValidateOptions>(command));
  });

program
  .command('show')
  .description('print a merged definition as XML')
  .argument('<id>', 'an id, or mod:id')
  .option('--origins', 'say which mod, file and line set each value, and what it overrode')
  .action(async (id: string, _, command: Command) => {
    process.exitCode = await (await import('./show')).showDefinition(id, optionsOf<ShowOptions>(command));
  });

program
  .command('new')
  .description('start a mod')
  .argument('<dir>', 'the folder to create')
  .action(async (dir: string, _, command: Command) => {
    await (await import('./new')).newMod(dir, optionsOf(command));
  });

program
  .command('pack')
  .description('check a mod and zip it to share')
  .argument('<mod>', "the mod's folder")
  .requiredOption('--out <zip>', 'the zip to write')
  .addOption(forceOption())
  .action(async (mod: string, _, command: Command) => {
    process.exitCode = await (await import('./pack')).pack(mod, optionsOf<PackOptions>(command));
  });

program
  .command('run')
  .description('play a scenario or a replay, or resume a saved battle, with no window')
  .argument('<file>')
  .option('--seed <n>', "use this seed in place of the scenario's", numberUpTo(MOST_SEED, true))
  .addOption(commanderOption())
  .addOption(overlayOption())
  .option('--until <seconds>', 'stop at this battle time', numberUpTo(1e6, false))
  .option('--json', 'print the result as JSON')
  .option('--events <out>', 'write every event, as JSON Lines')
  .option('--report <out>', 'write a report: .md or .html')
  .option('--save <out>', 'save the battle where it stops')
  .addOption(forceOption())
  .action(async (file: string, _, command: Command) => {
    process.exitCode = await (await import('./run')).runBattle(file, optionsOf<RunOptions>(command));
  });

program
  .command('balance')
  .description('play a scenario on many seeds, and tell how often each side wins; or find fair costs')
  .argument('[file...]', 'a scenario; with --merge, what --json printed')
  .option(
    '--runs <n>',
    'how many seeds to play (default: 100; with --price, 200 and 40 for each ship)',
    numberUpTo(LIMITS.studyRuns, true, 1),
  )
  .option('--first-seed <n>', 'the first of them', numberUpTo(MOST_SEED, true), 1)
  .option('--jobs <n>', 'how many threads play', numberUpTo(256, true, 1), availableParallelism())
  .option('--swap-sides', 'let the sides trade places on even seeds')
  .addOption(commanderOption())
  .option('--sweep <value=from..to:steps>', 'vary one number, as in weapon/cannon/damage=8..16:5', readSweep)
  .addOption(
    new Option('--matchup <ships>', 'in place of a scenario: each type against each, at equal cost')
      .argParser((text) => splitList(text))
      .conflicts('sweep'),
  )
  .addOption(
    new Option(
      '--mirror [factions]',
      'in place of a scenario: blue and red get the same ships, of these factions or of all',
    )
      .argParser((text) => splitList(text))
      .conflicts(['sweep', 'matchup']),
  )
  .addOption(
    new Option(
      '--price <ships>',
      "in place of a scenario: find the fair cost of ships, fits or factions' rosters",
    )
      .argParser((text, earlier: string[] = []) => [...earlier, ...splitList(text)])
      .conflicts(['sweep', 'matchup', 'mirror', 'commander', 'merge', 'against', 'expect']),
  )
  .addOption(
    new Option('--write', "with --price: write the fair costs into the mods' files").conflicts('tolerance'),
  )
  .option(
    '--tolerance <percent>',
    'with --price: fail if a cost lies further than this outside its interval',
    (text) => numberUpTo(100, false)(text.replace(/%\s*$/, '')),
  )
  .option(
    '--points <n>',
    'the budget of each fleet, with --matchup, --mirror or --price',
    numberUpTo(MOST_POINTS, true, 1),
  )
  .addOption(
    new Option('--merge', 'join studies of different seeds, and play nothing').conflicts([
      'runs',
      'firstSeed',
      'swapSides',
      'sweep',
      'matchup',
      'mirror',
      'commander',
    ]),
  )
  .option('--against <json>', 'compare with an earlier study, on the same seeds')
  .option(
    '--expect <faction=low..high>',
    'fail unless its win rate is in this range (repeatable)',
    addExpectation,
  )
  .option('--json', 'print the result as JSON')
  .option('--csv <out>', 'write a row for each run, or each price')
  .option('--report <out>', 'write an HTML report')
  .addOption(forceOption())
  .addOption(overlayOption())
  .action(async (files: string[], _, command: Command) => {
    process.exitCode = await (await import('./balance')).runBalance(files, optionsOf<BalanceCall>(command));
  });

program
  .command('bounty')
  .description('make a bounty hunt from the enabled mods, as a scenario')
  .requiredOption('--out <file>', 'the scenario to write')
  .option(
    '--seed <n>',
    'the same seed gives the same hunt; without it, a new one',
    numberUpTo(MOST_SEED, true),
  )
  .addOption(difficultyOption('how the hunters are matched', USUAL_BOUNTY.difficulty))
  .option(
    '--hunts <n>',
    'how often the bounty must be collected',
    numberUpTo(MOST_HUNTS, true, 1),
    USUAL_BOUNTY.hunts,
  )
  .addOption(forceOption())
  .addOption(overlayOption())
  .action(async (_, command: Command) => {
    await (await import('./bounty')).writeBounty(optionsOf<BountyCall>(command));
  });

program
  .command('skirmish')
  .description('make a skirmish from the enabled mods, as a scenario')
  .option(
    '--points <n>',
    "the budget of each side on the player's team (with --fleet, by default what pays for the fleets)",
    numberUpTo(MOST_POINTS, true, 1),
  )
  .requiredOption('--out <file>', 'the scenario to write')
  .option(
    '--seed <n>',
    'the same seed gives the same skirmish',
    numberUpTo(MOST_SEED, true),
    USUAL_SKIRMISH.seed,
  )
  .addOption(
    new Option('--setup <kind>', 'how the sides meet')
      .choices(Object.keys(SETUPS))
      .default(USUAL_SKIRMISH.setup),
  )
  .addOption(
    difficultyOption('who leads the enemy: a novice, a veteran or an admiral', USUAL_SKIRMISH.difficulty),
  )
  .option('--environment <id>', 'an environment, "none" or "any"', USUAL_SKIRMISH.environment)
  .option(
    '--sides <n>',
    "how many sides there are; the first is the player's",
    numberUpTo(MOST_SIDES, true, LEAST_SIDES),
  )
  .option('--teams <list>', "each side's team, as in 1,1,2,2", (text) =>
    splitList(text).map((team) => sideNumber(team)),
  )
  .option('--factions <list>', "each side's faction, as in concord,any", (text) => splitList(text))
  .option('--pick <side,ship,count>', 'put ships or fits into a fleet, as in 1,dart,4 (repeatable)', addPick)
  .option('--fleet <side,fleet>', 'give a side a saved fleet, by its id or its name (repeatable)', addFleet)
  .option('--no-fill', 'give a side with picked ships no others')
  .addOption(forceOption())
  .addOption(overlayOption())
  .action(async (_, command: Command) => {
    await (await import('./skirmish')).writeSkirmish(optionsOf<SkirmishCall>(command));
  });

program
  .command('import')
  .description("convert another game's ships into a mod")
  .addArgument(new Argument('<game>').choices(['naev']))
  .argument('<dir>', "the game's data folder")
  .requiredOption('--out <mod>', 'the folder to create')
  .addOption(forceOption())
  .action(async (_game, dir: string, options: ImportOptions) => {
    process.exitCode = await (await import('./import')).importGame(dir, options);
  });

const USING_MODS = ['validate', 'show', 'pack', 'run', 'balance', 'bounty', 'skirmish'];

program.hook('preAction', async (_, command) => {
  if (USING_MODS.includes(command.name()))
    (await import('./mods-folder')).warnOfModsFolder(optionsOf(command));
});

// Set last, so that no command inherits it: what follows a misspelt command must not hide the misspelling.
program.allowExcessArguments().allowUnknownOption();
for (const command of program.commands)
  command.showHelpAfterError(`Run sandtable ${command.name()} --help for its options.`);

guardOutput();

// Left to itself, commander would take the script for an argument under an installed app's Electron.
program.parseAsync(process.argv).catch((cause: unknown) => {
  if (cause instanceof CommanderError) process.exitCode = cause.exitCode === 0 ? EXIT.fine : EXIT.wrongCall;
  else if (cause instanceof Refusal || cause instanceof WrongCall) {
    process.stderr.write(`sandtable: ${printable(cause.message)}\n`);
    process.exitCode =
      cause instanceof WrongCall || cause.kind === 'not-found' ? EXIT.wrongCall : EXIT.badInput;
  } else throw cause;
});
