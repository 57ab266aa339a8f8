import { describe, expect, it } from 'vitest';
import { check, mod, overBase, repeated } from '../../../tests/support/content';

const PICKET = `<weapon id="gun"/><turret id="flak" weapon="gun"/>
  <ship id="picket" name="Picket" tags="escort old" cost="120">
    <hull radius="30" mass="500"/><engine speed="140" turn-rate="50"/>
    <section id="bow" health="400"/><section id="main" health="1000" armor="200"/>
    <mount id="top" turret="flak" x="10"/><mount id="nose" weapon="gun" x="28"/>
  </ship>`;

const ids = (children) => children.map(({ id }) => id);

describe.each([
  ['extends', 'heir', (rest, inside) => `<ship id="heir" extends="picket" ${rest}>${inside}</ship>`],
  ['a patch', 'picket', (rest, inside) => `<patch><ship id="picket" ${rest}>${inside}</ship></patch>`],
])('%s', (_, id, write) => {
  const lay = (attributes, inside = '') => check(PICKET + write(attributes, inside));
  const merged = (attributes, inside = '') => {
    const { messages, value } = lay(attributes, inside);
    expect(messages).toEqual([]);
    return value(id);
  };

  it('replaces the attributes that it has, and keeps the others', () => {
    expect(merged('cost="90" tags="new"')).toMatchObject({ id, cost: 90, tags: ['new'], name: 'Picket' });
  });

  it('merges a child of a kind that occurs once', () => {
    expect(merged('', '<engine speed="150"/>').engine).toMatchObject({ speed: 150, turnRate: 50 });
  });

  it('merges children by id in their places, and adds new ones last', () => {
    expect(merged('', '<section id="aft"/><section id="bow" armor="5"/>').sections).toMatchObject([
      { id: 'bow', health: 400, armor: 5 },
      { id: 'main', health: 1000 },
      { id: 'aft' },
    ]);
  });

  it('takes a section without an id for main', () => {
    expect(merged('', '<section armor="+=1"/>').sections[1]).toMatchObject({ id: 'main', armor: 201 });
  });

  it('removes a child', () => {
    const { mounts, engine } = merged('', '<mount id="nose" remove="true"/><engine remove="true"/>');
    expect(ids(mounts)).toEqual(['top']);
    expect(engine.speed).toBe(120);
  });

  it('unsets attributes', () => {
    const ship = merged('unset="name cost"', '<mount id="nose" unset="weapon" turret="flak"/>');
    expect(ship).toMatchObject({ name: undefined, cost: 100 });
    expect(ship.mounts[1]).toMatchObject({ weapon: undefined, turret: 'test:flak', x: 28 });
  });

  it.each([
    ['+=5', 125],
    ['-=20', 100],
    ['*=1.1', 132],
    [' *= 0,5 ', 60],
  ])('changes the number underneath by "%s"', (change, cost) => {
    expect(merged(`cost="${change}"`).cost).toBe(cost);
  });

  it('changes a default, and takes a negative number as it stands', () => {
    const ship = merged('', '<engine acceleration="*=2"/><mount id="top" x="-5"/>');
    expect([ship.engine.acceleration, ship.mounts[0].x]).toEqual([80, -5]);
  });

  it('adds to a list and takes from it', () => {
    expect(merged('tags="+=veteran escort"').tags).toEqual(['escort', 'old', 'veteran']);
    expect(merged('tags="-=old"').tags).toEqual(['escort']);
  });

  it('leaves text that looks like a change as it is', () => {
    expect(merged('name="+=1"').name).toBe('+=1');
  });

  it.each([
    ['cost="-=500"', '', 'out-of-range', '120 - 500 = -380'],
    ['cost="/=2"', '', 'invalid-value', 'use +=, -= or *='],
    ['tags="*=2"', '', 'invalid-value', 'use += or -='],
    ['unset="nmae"', '', 'unknown-attribute', 'did you mean "name"?'],
    ['unset="cost" cost="1"', '', 'repeated', 'both set and unset'],
    ['', '<tactics range="*=2"/>', 'nothing-underneath', 'write the number itself'],
    ['', '<mount id="noze" remove="true"/>', 'unknown-reference', 'did you mean "nose"?'],
    ['', '<mount id="noze" x="+=1"/>', 'unknown-reference', 'did you mean "nose"?'],
    ['', '<mount id="nose" turret="flak"/>', 'mount-weapon', 'unset="weapon"'],
  ])('has one error for %s%s', (attributes, inside, code, words) => {
    expect(lay(attributes, inside)).toMatchObject({
      codes: [code],
      messages: [expect.stringContaining(words)],
    });
  });
});

it('leaves the parent as it was', () => {
  const heir = '<ship id="heir" extends="picket" tags="+=x"><section id="bow" remove="true"/></ship>';
  expect(check(PICKET + heir).value('picket')).toEqual(check(PICKET).value('picket'));
});

it('does not inherit abstract, and gives a template no value', () => {
  const { codes, value } = check(
    '<ship id="b" extends="a"/><ship id="a" abstract="true" cost="7"/><patch><ship id="a" cost="+=1"/></patch>',
  );
  expect([codes, value('a'), value('b').cost]).toEqual([[], undefined, 8]);
});

it('builds the parent with its patches, then the definition, then its patches in load order', () => {
  const base = mod('base', '<ship id="parent" cost="10"/><ship id="heir" extends="parent" cost="+=1"/>');
  const a = overBase('a', '<patch><ship id="heir" cost="*=3"/></patch>');
  const b = overBase('b', '<patch><ship id="heir" cost="+=5"/><ship id="parent" cost="*=2"/></patch>');
  expect(check(base, a, b).value('heir').cost).toBe((10 * 2 + 1) * 3 + 5);
  expect(check(base, b, a).value('heir').cost).toBe((10 * 2 + 1 + 5) * 3);
});

it('lets a ship extend a station, and not the reverse', () => {
  expect(check('<station id="a" cost="3"/><ship id="b" extends="a"/>').value('b')).toMatchObject({
    tag: 'ship',
    cost: 3,
  });
  expect(check('<ship id="a"/><station id="b" extends="a"/>').codes).toEqual(['wrong-kind']);
});

it('follows a long chain of heirs, written from the last to the first', () => {
  const heirs = repeated(20_000, (i) => `<ship id="s${i}" extends="s${i + 1}" cost="+=1"/>`);
  expect(check(`${heirs}<ship id="s20000" cost="0"/>`).value('s0').cost).toBe(20_000);
});

describe('between mods', () => {
  const base = mod('base', `${PICKET}<ship id="heir" extends="picket"/>`);
  const cost = (change) => `<patch><ship id="picket" cost="${change}"/></patch>`;

  it('a replacement starts afresh, keeps the key, and reaches heirs', () => {
    const { value } = check(base, overBase('a', '<ship id="picket" replaces="true" cost="5"/>'));
    expect(value('base:heir')).toMatchObject({ cost: 5, name: undefined, mounts: [] });
    expect(value('a:picket')).toBeUndefined();
  });

  it('a replacement may extend what it replaces, and all patches apply over it', () => {
    const { value } = check(
      base,
      overBase('a', cost('+=1')),
      overBase('b', '<ship id="picket" replaces="true" extends="picket" cost="*=2"/>'),
    );
    expect(value('picket')).toMatchObject({ cost: 241, name: 'Picket' });
  });

  const BAD_GUN = '<weapon id="bad" damage="lots"/>';
  const FIT = '<mount id="new" weapon="bad"/>';

  it.each([
    ['a bad value', '<patch><ship id="picket" name="X"><engine speed="fast"/></ship></patch>'],
    ['an unknown name', `<patch><ship id="picket" name="X">${FIT}</ship></patch>`],
    ['the wrong kind', '<patch><station id="picket" name="X"/></patch>'],
    ['a misspelt target', '<patch><ship id="pickt" name="X"/></patch>'],
    ['a bad replacement', '<ship id="picket" replaces="true" class="yacht"/>'],
    ['a patch that fits a broken weapon', `${BAD_GUN}<patch><ship id="picket">${FIT}</ship></patch>`],
    ['a patch that arms a turret with one', `${BAD_GUN}<patch><turret id="flak" weapon="bad"/></patch>`],
    ['a replacement that fits one', `${BAD_GUN}<ship id="picket" replaces="true">${FIT}</ship>`],
    [
      'a replacement that inherits one',
      `${BAD_GUN}<ship id="t" abstract="true">${FIT}</ship><ship id="picket" replaces="true" extends="t"/>`,
    ],
    [
      'a patch that fits a template',
      `<weapon id="bad" abstract="true"/><patch><ship id="picket">${FIT}</ship></patch>`,
    ],
  ])('%s is reported once and breaks nothing else', (_, xml) => {
    const sound = overBase('sound', cost('+=1'));
    const { diagnostics, value } = check(base, overBase('broken', xml), sound);
    expect(diagnostics).toMatchObject([{ severity: 'error', file: '/broken/a.xml' }]);
    expect(value('base:heir')).toEqual(check(base, sound).value('base:heir'));
    expect(value('base:heir').cost).toBe(121);
  });

  it.each(['<patch><ship id="picket"></patch>', '<ship id="picket" replaces="true">'])(
    'the unreadable %s does not hide what it would change',
    (xml) => {
      const { codes, value } = check(base, overBase('a', { 'cut.xml': xml, 'whole.xml': cost('7') }));
      expect([codes, value('base:picket').cost]).toEqual([['malformed-xml'], 7]);
    },
  );
});
