import { PenLine, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { definitionOf, type Entry } from '../../../core/content/catalog';
import { displayName } from '../../../core/content/definitions/common';
import { fitsOf } from '../../../core/content/fits/choices';
import { isOwn } from '../../../core/content/own-mod';
import { Thumbnail } from '../../canvas/thumbnail';
import { deleteOwn, useOwnDesigns, whyUnusable } from '../../services/own-mod';
import { IconButton } from '../../ui/icon-button';
import { attempt } from '../../ui/notices';
import { colorOf } from './hulls';
import { deleteFit, fitName, renameFit, startFrom } from './saving';
import { useRefit } from './store';

function Options({ label, fits }: { label: string; fits: Entry<'fit'>[] }): ReactNode {
  return (
    fits.length > 0 && (
      <optgroup label={label}>
        {fits.map((entry) => (
          <option key={entry.key} value={entry.key}>
            {displayName(entry.value ?? entry)}
          </option>
        ))}
      </optgroup>
    )
  );
}

/** The fit to start from, and what can be done with one of the player's own. */
export function FitChooser({ ship }: { ship: string }): ReactNode {
  const { catalog, fit = '', own } = useRefit();
  const fits = fitsOf(catalog, ship);
  const chosen = fits.find(({ key }) => key === fit);
  return (
    <div className="refit-fits">
      <select
        aria-label="Fit"
        value={fit}
        onChange={({ target }) => attempt(() => startFrom(ship, target.value || undefined))}
      >
        <option value="">Stock</option>
        {fit && !chosen && <option value={fit}>{fitName() ?? fit} (not loaded)</option>}
        <Options label="Your fits" fits={fits.filter(({ key }) => isOwn(key))} />
        <Options
          label="From the mods"
          fits={fits.filter(({ key, value }) => !isOwn(key) && value?.ship === ship)}
        />
        <Options
          label="Of related hulls"
          fits={fits.filter(({ key, value }) => !isOwn(key) && value?.ship !== ship)}
        />
      </select>
      {own && <IconButton label="Rename the fit" icon={PenLine} onClick={() => attempt(renameFit)} />}
      {own && <IconButton label="Delete the fit" icon={Trash2} onClick={() => attempt(deleteFit)} />}
      {chosen?.value?.description && <p className="faint">{chosen.value.description}</p>}
    </div>
  );
}

/** All the player's fits. One that cannot be used says why, and can still be deleted. */
export function OwnFits(): ReactNode {
  const catalog = useRefit((state) => state.catalog);
  const designs = useOwnDesigns('fit');
  if (designs.length === 0) return <p className="empty">The fits that you save will be listed here.</p>;
  return (
    <ul className="scroll refit-own" aria-label="Your fits">
      {designs.map((design) => {
        const fault = whyUnusable(catalog, design);
        const ship = definitionOf(catalog, 'fit', design.key)?.ship;
        const hull = definitionOf(catalog, 'ship', ship ?? '');
        return (
          <li key={design.key}>
            <button
              className="row"
              disabled={!ship}
              onClick={() => attempt(() => startFrom(ship, design.key))}
            >
              {hull && (
                <Thumbnail
                  catalog={catalog}
                  type={hull}
                  color={colorOf({ catalog, ship, request: {} })}
                  size={32}
                />
              )}
              <span className="two-lines">
                <strong>{design.name}</strong>
                <span className="faint">{hull ? displayName(hull) : design.ship}</span>
              </span>
            </button>
            <IconButton
              label={`Delete ${design.name}`}
              icon={Trash2}
              onClick={() => attempt(() => deleteOwn(design))}
            />
            {fault && <p className="faint">{fault}</p>}
          </li>
        );
      })}
    </ul>
  );
}
