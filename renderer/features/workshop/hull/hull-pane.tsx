import type { ReactNode } from 'react';
import { definitionOf } from '../../../../core/content/catalog';
import { specOf } from '../../../../core/content/fields/spec';
import { fieldedBy } from '../../../../core/content/fits/designs';
import { useOpened, type Opened } from '../form/opened';
import { bodyIn } from './desk';
import { Drawing } from './drawing';
import { FitView } from './fit-view';
import { GunView } from './gun-view';
import { RosterView, UpgradeView } from './roster-view';
import '../hull-editor.css';

function Hint({ children }: { children: ReactNode }): ReactNode {
  return <p className="hull-hint">{children}</p>;
}

function ViewOf({ opened }: { opened: Opened }): ReactNode {
  const { value, schema } = opened.subject;
  const body = bodyIn(opened);
  if (body) return <Drawing opened={opened} body={body} />;
  if (value.tag === 'weapon') return <GunView weapon={value} />;
  if (value.tag === 'fit') return <FitView opened={opened} fit={value} />;
  if (value.tag === 'upgrade') return <UpgradeView catalog={opened.catalog} upgrade={value} />;
  if (value.tag === 'faction')
    return (
      <RosterView catalog={opened.catalog} roster={fieldedBy(opened.catalog, value)} color={value.color} />
    );
  if (value.tag !== 'turret') return <Hint>{specOf(schema).help} It has nothing to draw.</Hint>;
  const weapon = definitionOf(opened.catalog, 'weapon', value.weapon);
  if (!weapon) return <Hint>Give this turret a weapon that works, to see its line of fire.</Hint>;
  return <GunView weapon={weapon} turret={value} />;
}

export function HullPane(): ReactNode {
  const { opened } = useOpened();
  return (
    <div className="hull-view">
      {opened ? <ViewOf opened={opened} /> : <Hint>Put the cursor in a ship to draw it.</Hint>}
    </div>
  );
}
