import { PencilLine } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { counted } from '../../../core/counted';
import { describeChanges } from '../../../core/lab/pricing/cost-edits';
import type { CostsWritten } from '../../../host/lab/app-costs';
import { ErrorLine } from '../../ui/error-line';
import { attempt } from '../../ui/notices';
import { dropPreview, previewCosts, writeCosts } from './price-writing';
import type { PriceResult } from './store';

function Changes({ title, changes }: { title: string; changes: CostsWritten }): ReactNode {
  const lines = [
    ...describeChanges(changes),
    ...changes.files.map((file) => `In ${file}`),
    ...changes.patchMods.map(
      (id) => `As a patch in your mod ${id}, because a shipped mod or a zip cannot be changed`,
    ),
  ];
  return (
    <div role="status">
      <b>{title}</b>
      <ul>
        {(lines.length > 0 ? lines : ['Nothing: these are their costs already']).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

export function WriteCosts({ result }: { result: PriceResult }): ReactNode {
  const { ticked, preview, report, fault } = result;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (preview ?? report ?? fault) box.current?.scrollIntoView({ block: 'end' });
  }, [preview, report, fault]);
  return (
    <div className="lab-write" ref={box}>
      {report && <Changes title="Written" changes={report} />}
      {preview && <Changes title="This will change" changes={preview} />}
      <div className="lab-check">
        <button
          className="primary"
          disabled={ticked.length === 0}
          onClick={() => attempt(preview ? writeCosts : previewCosts)}
        >
          <PencilLine />{' '}
          {preview ? 'Write' : `Write ${ticked.length > 0 ? counted(ticked.length, 'cost') : 'costs'}…`}
        </button>
        {ticked.length === 0 && <span className="faint">Tick the costs to write.</span>}
        {preview && <button onClick={() => dropPreview(result)}>Not now</button>}
      </div>
      <ErrorLine text={fault} />
    </div>
  );
}
