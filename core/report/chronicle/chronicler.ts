import { SAVED_BATTLE } from '../../formats/battle';
import { openStored, readJson, upgrade, type Stored } from '../../formats/stored';
import type { Battle } from '../../sim/battle';
import { TICKS_PER_SECOND } from '../../sim/clock';
import type { Command } from '../../sim/commands';
import type { BattleEvent } from '../../sim/events';
import { battleFrom, savedContentsOf, saveBattle, savedSchema } from '../../sim/save';
import { step } from '../../sim/step';
import {
  chronicleSchema,
  type Career,
  type Chronicle,
  type ReportEvent,
  type ReportEventKind,
  type Party,
  type Round,
  type Service,
} from './chronicle';
import { addShare, factionParty, noteEvent, partyOf } from './report-events';
import { withoutEchoes } from './echoes';
import {
  blameWreck,
  isItemised,
  itemiseHit,
  minesIn,
  noteDeathBlast,
  resultsOf,
  timeCloak,
} from './itemised';
import { currentRound, sampleOf, takeSamples } from './timeline';

const MOST_ATTACKERS = 6;

const withChronicle = savedSchema.extend({ chronicle: chronicleSchema });

type Harm = Extract<BattleEvent, { type: 'hit' | 'damage' }>;

function firstPage(battle: Battle): Chronicle {
  const { hostile } = battle.state;
  return {
    hostileAtFirst: [...hostile],
    fronts: hostile.map(() => ({ damage: 0, tick: -1, unit: -1, target: -1 })),
    careers: [],
    rounds: [],
    samples: [sampleOf(battle)],
    ticksPerSample: TICKS_PER_SECOND,
  };
}

/** When the list is full, a newcomer takes the place of the one who has done least. */
function blame({ attackers }: Career, unit: number, damage: number): void {
  let least = 0;
  for (let i = 0; i < attackers.length; i++) {
    if (attackers[i].unit === unit) {
      attackers[i].damage += damage;
      return;
    }
    if (attackers[i].damage < attackers[least].damage) least = i;
  }
  attackers[attackers.length < MOST_ATTACKERS ? attackers.length : least] = { unit, damage };
}

/** Plays a battle and keeps its chronicle. Each tick is folded in by itself, so the pace of play changes nothing. */
export class Chronicler {
  private readonly numbers = new Map<string | null, number>();
  private readonly isItemised: boolean;
  /** The unit that blew up last. The damage of its death blast follows within the tick. */
  private wreck = -1;

  constructor(
    readonly battle: Battle,
    readonly chronicle: Chronicle = firstPage(battle),
  ) {
    this.isItemised = isItemised(battle.rules);
    this.enrol();
  }

  /** Resumes a saved battle with its chronicle, or throws a BadFile. */
  static resume(text: string): Chronicler {
    const saved = openStored(SAVED_BATTLE, readJson(SAVED_BATTLE, text), withChronicle);
    return new Chronicler(battleFrom(saved), saved.chronicle);
  }

  /** The same for `contents` that lay in another file. */
  static fromContents(contents: unknown): Chronicler {
    const saved = upgrade(SAVED_BATTLE, contents, withChronicle);
    return new Chronicler(battleFrom(saved), saved.chronicle);
  }

  save(): string {
    return saveBattle(this.battle, this.chronicle);
  }

  contents(): Stored {
    return savedContentsOf(this.battle, this.chronicle);
  }

  /** Advances the battle by one tick, and returns that tick's events. */
  step(commands: readonly Command[] = []): BattleEvent[] {
    const { battle } = this;
    if (battle.state.result) return [];
    const events = (battle.events = []);
    step(battle, commands);
    this.record(events);
    return events;
  }

  /** Folds in the tick that has just been played. */
  record(events: readonly BattleEvent[]): void {
    const { battle, chronicle } = this;
    this.enrol();
    const round = currentRound(battle, chronicle);
    for (const event of withoutEchoes(events)) this.fold(round, event);
    takeSamples(battle, chronicle, round);
  }

  private enrol(): void {
    const { roster, tick } = this.battle.state;
    for (let unit = this.numbers.size; unit < roster.length; unit++) {
      this.numbers.set(roster[unit].id, unit);
      this.chronicle.careers[unit] ??= {
        arrivedAt: tick,
        firstTarget: -1,
        firstTargetAt: -1,
        services: [],
        intercepts: 0,
        taken: 0,
        withdrawn: false,
        attackers: [],
        blow: undefined,
      };
    }
  }

  /** -1 for nobody, and for a missile. */
  numberOf(id: string | null): number {
    return this.numbers.get(id) ?? -1;
  }

  private serviceOf(unit: number, mount: string): Service {
    const { services } = this.chronicle.careers[unit];
    const faction = this.battle.units.faction[unit];
    for (const service of services)
      if (service.mount === mount && service.faction === faction) return service;
    const service = { mount, faction, firstTarget: -1, shots: 0, hits: 0, damage: 0 };
    services.push(service);
    return service;
  }

  /** Each side of an event is a unit's number, or a faction's id. */
  private note(
    round: Round,
    kind: ReportEventKind,
    who: number | string,
    whom: number | string = -1,
    what = '',
  ): ReportEvent {
    const { battle } = this;
    return noteEvent(battle, round, kind, {
      tick: battle.state.tick,
      who: this.party(who),
      whom: this.party(whom),
      what,
    });
  }

  private party(side: number | string): Party {
    const { battle } = this;
    return typeof side === 'number'
      ? partyOf(battle, side)
      : factionParty(battle.rules.factionNumbers.get(side) ?? -1);
  }

  private foldHarm(round: Round, event: Harm, by: number): void {
    const { units, rules, state } = this.battle;
    const { damage, shield } = event;
    const target = this.numberOf(event.target);
    const mount = event.type === 'hit' ? event.mount : '';
    const cause = event.type === 'hit' ? '' : event.cause;
    if (event.type === 'hit') {
      const service = this.serviceOf(by, mount);
      if (!event.again) service.hits++;
      service.damage += damage;
      if (this.isItemised && target >= 0) itemiseHit(service, this.chronicle.careers[target], event);
    }
    if (by >= 0) round.dealt[units.faction[by]] += damage;
    if (target < 0) return;

    const section = event.section ?? '';
    const module = event.module ?? '';
    const victim = this.chronicle.careers[target];
    victim.taken += damage;
    victim.blow = { by, mount, cause, section, module, damage };
    if (cause === 'death-blast') blameWreck(this.battle, this.chronicle, this.wreck, target);
    const reported = this.note(round, event.type, victim.blow.wreck ?? by, target, cause);
    // A sustained beam is one hit, though it may be the first on this target or in this round.
    const count = Number(reported.count === 1 || event.type !== 'hit' || event.via !== 'sustain');
    reported.count -= 1 - count;
    reported.amount += damage;
    if (mount && reported.who.hull >= 0) addShare(reported.means, mount, '', count, damage);
    if (reported.whom.hull >= 0) {
      if (shield > 0) addShare(reported.places, '', '', 1, shield);
      if (section) addShare(reported.places, section, module, 1, damage - shield);
    }
    if (by < 0) return;

    blame(victim, by, damage);
    const front = this.chronicle.fronts[units.faction[by] * rules.sides.length + units.faction[target]];
    front.damage += damage;
    if (front.tick < 0) Object.assign(front, { tick: state.tick, unit: by, target });
  }

  private foldMine(round: Round, unit: number, { mount, state, by }: BattleEvent & { type: 'mine' }): void {
    const other = this.numberOf(by);
    resultsOf(this.serviceOf(unit, mount))[state]++;
    if (other < 0) return;
    const career = this.chronicle.careers[other];
    if (state === 'swept') career.swept = (career.swept ?? 0) + 1;
    this.note(round, 'mine', other, -1, state);
  }

  private noteCloak(unit: number, cloaked: boolean): void {
    timeCloak(this.chronicle.careers[unit], cloaked, this.battle.state.tick);
  }

  private foldTarget(round: Round, unit: number, target: number, mount?: string): void {
    if (target < 0) return;
    if (mount !== undefined) {
      const service = this.serviceOf(unit, mount);
      if (service.firstTarget < 0) service.firstTarget = target;
      return;
    }
    const career = this.chronicle.careers[unit];
    this.note(round, 'target', unit, target);
    if (career.firstTarget < 0) [career.firstTarget, career.firstTargetAt] = [target, this.battle.state.tick];
  }

  private fold(round: Round, event: BattleEvent): void {
    const unit = 'unit' in event ? this.numberOf(event.unit) : -1;
    switch (event.type) {
      case 'fire':
      case 'split': {
        const service = this.serviceOf(unit, event.mount);
        service.shots += event.shots;
        if (this.isItemised) resultsOf(service).laid += minesIn(this.battle, unit, event);
        break;
      }
      case 'hit':
      case 'damage':
        this.foldHarm(round, event, unit);
        break;
      case 'target':
        this.foldTarget(round, unit, this.numberOf(event.target), event.mount);
        break;
      case 'blast':
        if (!event.chain) break;
        this.wreck = unit;
        noteDeathBlast(this.chronicle, unit, this.numberOf(event.by ?? null), this.battle.state.tick);
        break;
      case 'mine':
        this.foldMine(round, unit, event);
        break;
      case 'intercept':
        this.chronicle.careers[unit].intercepts++;
        this.note(round, 'intercept', unit);
        break;
      case 'module': {
        const reported = this.note(round, 'module', unit);
        reported.amount += event.killed;
        if (reported.who.hull >= 0) addShare(reported.means, event.module, event.kind, 1, event.killed);
        break;
      }
      case 'status':
        // No event tells that a cloak has ended with its ship's part in the battle.
        if (event.status === 'destroyed' || event.status === 'escaped') this.noteCloak(unit, false);
        this.note(round, 'status', unit, this.numberOf(event.by), event.status);
        break;
      case 'manoeuvre':
        this.note(round, 'manoeuvre', unit, this.numberOf(event.target), event.manoeuvre);
        break;
      case 'surrender':
        if (!event.accepted) this.note(round, 'surrender', unit, event.to);
        break;
      case 'boarding': {
        if (event.state === 'begun') break;
        const what = `${event.state} ${event.boardersLost} ${event.defendersLost}`;
        this.note(round, 'boarding', this.numberOf(event.by), unit, what);
        break;
      }
      case 'capture':
        this.note(round, 'capture', this.numberOf(event.by), unit, event.from);
        break;
      case 'hostile':
        this.note(round, 'hostile', unit, event.against);
        break;
      case 'launch':
      case 'recover':
        this.note(round, event.type, this.numberOf(event.by), unit);
        break;
      case 'cloak':
        this.noteCloak(unit, event.cloaked);
        break;
      case 'spawn':
        this.note(round, 'spawn', unit);
        break;
      case 'ability':
        this.note(
          round,
          'ability',
          unit,
          event.target === event.unit ? -1 : this.numberOf(event.target),
          event.ability,
        );
        break;
      case 'perk':
        // A good perk is told by the ability that gave it.
        if (
          event.gained &&
          Object.values(this.battle.setup.perks).some(({ id, harmful }) => harmful && id === event.perk)
        )
          this.note(round, 'perk', unit, -1, event.perk);
        break;
      case 'despawn':
        this.chronicle.careers[unit].withdrawn = true;
        this.noteCloak(unit, false);
        this.note(round, 'despawn', unit);
        break;
      case 'defect':
        this.note(round, 'defect', unit, -1, `${event.from} ${event.to}`);
        break;
      case 'rout':
        this.note(round, 'rout', -1, -1, `${event.state} ${event.faction}`);
        break;
      case 'relation':
        this.note(round, 'relation', -1, -1, [event.stance, ...event.between].join(' '));
        break;
      case 'pay':
        this.note(round, 'pay', event.from ?? -1, -1, event.faction).amount += event.amount;
        break;
      case 'trade':
      case 'salvage':
      case 'repair': {
        const what = `${'kind' in event ? event.kind : event.type} ${'item' in event ? event.item : ''}`;
        this.note(round, 'deal', unit, this.numberOf(event.at), what).amount += event.amount;
        break;
      }
      case 'pickup':
        this.note(round, 'deal', unit, event.faction, `offer ${event.item}`).amount += event.amount;
        break;
      case 'mission':
        this.note(round, event.state === 'running' ? 'mission-start' : 'mission-end', -1, -1, event.id);
        break;
      case 'objective':
        this.note(round, 'objective', -1, -1, `${event.state} ${event.id}`);
        break;
      case 'message':
        // A message that is all for a pilot has no plain text.
        if (event.text) this.note(round, 'message', this.numberOf(event.from), -1, event.text);
        break;
      // The report tells these by what follows from them, or from the battle's state.
      case 'casualties':
      case 'crate':
      case 'dock':
      case 'undock':
      case 'refusal':
      case 'trigger':
      case 'end':
        break;
      default:
        // A new kind of event does not compile until it has a case here.
        event satisfies never;
    }
  }
}
